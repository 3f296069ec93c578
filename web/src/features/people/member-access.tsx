import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { z } from "zod";
import type { Member, MemberAccess } from "../../../../db/model/people";
import { refresh } from "../../data/cache";
import { answerOf, get } from "../../data/http";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { Section } from "../../kit/record/section";
import { ShownOnceDialog } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { formatMoment } from "../../ui/format";
import { notify } from "../../ui/toast";
import { invite } from "./invite-dialog";
import { membersApi } from "./member-fields";

export function useMemberAccess(id: string): UseQueryResult<z.infer<typeof MemberAccess>> {
  return useQuery({
    queryKey: ["member", "access", id],
    queryFn: ({ signal }) => get<z.infer<typeof MemberAccess>>(`/members/${id}/access`, {}, signal),
    staleTime: 0,
  });
}

async function makeRecoveryLink({ id, name }: Member): Promise<void> {
  const { recovery_url, expires_at } = await answerOf(membersApi[":id"]["recovery-link"].$post({ param: { id } }));
  void openDialog(
    <ShownOnceDialog
      title={`Give this link to ${name}`}
      label="Recovery link"
      value={recovery_url}
      hint={`Whoever opens it can choose this account's password. It works once, until ${formatMoment(expires_at)}.`}
    />,
  );
}

async function resetSecondFactor({ id, name }: Member): Promise<void> {
  const text =
    "Their authenticator apps and recovery codes are removed, and they are signed out. Be sure that it is they who ask.";
  if (
    !(await confirm({
      title: `Reset the second factor of ${name}?`,
      text,
      confirmLabel: "Reset second factor",
      isDanger: true,
    }))
  )
    return;
  await membersApi[":id"]["reset-mfa"].$post({ param: { id } });
  refresh("member");
  notify.success("Second factor reset");
}

/** How a member signs in, and what an admin can do when they cannot. */
export function AccessSection({ member }: { member: Member }): ReactElement {
  const { email, role, status, invited_at } = member;
  return (
    <Section title="Signing in">
      <WhenLoaded query={useMemberAccess(member.id)} what="how they sign in">
        {({ email_confirmed_at, last_sign_in_at, has_mfa }) => (
          <>
            <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-2 px-2">
              <dt className="text-muted">Last sign-in</dt>
              <dd>{last_sign_in_at ? formatMoment(last_sign_in_at) : "Never"}</dd>
              <dt className="text-muted">Address</dt>
              <dd>{email_confirmed_at ? "Confirmed" : "Not confirmed"}</dd>
              <dt className="text-muted">Second factor</dt>
              <dd>{has_mfa ? "Authenticator app" : "None"}</dd>
            </dl>
            <div className="mt-1.5 flex flex-wrap gap-2 px-2 empty:hidden">
              {status === "pending" && invited_at && (
                <ActionButton action={() => invite({ email, role })}>Invite again</ActionButton>
              )}
              {status === "active" && (
                <ActionButton action={() => makeRecoveryLink(member)}>Make recovery link</ActionButton>
              )}
              {has_mfa && <ActionButton action={() => resetSecondFactor(member)}>Reset second factor</ActionButton>}
            </div>
          </>
        )}
      </WhenLoaded>
    </Section>
  );
}
