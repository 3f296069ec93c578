import type { ReactElement, ReactNode } from "react";
import type { Member } from "../../../../db/model/people";
import { can } from "../../../../db/model/permissions";
import { storeRecords } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useMe, useToday } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { Button } from "../../ui/button";
import { confirm, openDialog } from "../../ui/dialog";
import { Avatar, Tag } from "../../ui/marks";
import { notify } from "../../ui/toast";
import { ApproveDialog, DeactivateDialog, describeWork, useOpenWork } from "./member-dialogs";
import { handOverApi, membersApi } from "./member-fields";

async function reactivate({ id, name, joined_at }: Member): Promise<void> {
  const text = joined_at
    ? "They can sign in again, with the role and clients that their panel shows."
    : "They never joined, so they go back to waiting for your approval or a new invitation.";
  if (!(await confirm({ title: `Reactivate ${name}?`, text, confirmLabel: "Reactivate member" }))) return;
  storeRecords("member", [await answerOf(membersApi[":id"].reactivate.$post({ param: { id } }))]);
  notify.success(`${name} is reactivated`);
}

async function turnAway({ id, email, name, invited_at }: Member, confirmLabel: string): Promise<void> {
  const text = `${email} cannot get in until you invite or reactivate them.`;
  if (!(await confirm({ title: `${confirmLabel}?`, text, confirmLabel, isDanger: true }))) return;
  storeRecords("member", [await answerOf(handOverApi[":id"].deactivate.$post({ param: { id }, json: {} }))]);
  notify.success(invited_at ? "Invitation withdrawn" : `${name} is turned down`);
}

function ApproveButton({ member, className }: { member: Member; className?: string }): ReactElement {
  return (
    <Button
      variant="primary"
      className={className}
      aria-label={`Approve ${member.name}`}
      onPress={() => openDialog(<ApproveDialog member={member} />)}
    >
      Approve
    </Button>
  );
}

/** Around a member's name in the table. */
export function MemberNote({ record }: { record: Member }): ReactElement {
  const canApprove = can(useMe(), "update", "member");
  const today = useToday();
  const { name, status, invited_at, client_ids, time_off } = record;
  const isWaiting = status === "pending" && !invited_at;
  return (
    <>
      <span className="-order-1 -mr-1 flex shrink-0 pl-2">
        <Avatar name={name} />
      </span>
      {client_ids && <Tag>Freelancer</Tag>}
      {status === "active" && time_off.some(({ from, to }) => from <= today && today <= to) && <Tag>Away</Tag>}
      {status === "pending" && invited_at && <Tag>Invited</Tag>}
      {isWaiting && (canApprove ? <ApproveButton member={record} className="pointer-fine:!h-6" /> : <Tag>Waiting</Tag>)}
    </>
  );
}

function HandOverButton({ member }: { member: Member }): ReactNode {
  const work = useOpenWork(member.id).data;
  return (
    work &&
    describeWork(work) && (
      <Button onPress={() => openDialog(<DeactivateDialog member={member} />)}>Hand over work</Button>
    )
  );
}

export function MemberActions({ member }: { member: Member }): ReactNode {
  if (!can(useMe(), "update", "member")) return null;
  if (member.status === "active")
    return <Button onPress={() => openDialog(<DeactivateDialog member={member} />)}>Deactivate</Button>;
  if (member.status === "deactivated")
    return (
      <>
        <HandOverButton member={member} />
        <ActionButton action={() => reactivate(member)}>Reactivate</ActionButton>
      </>
    );
  const refusal = member.invited_at ? "Withdraw invitation" : "Turn down";
  return (
    <>
      {!member.invited_at && <ApproveButton member={member} />}
      <ActionButton action={() => turnAway(member, refusal)}>{refusal}</ActionButton>
    </>
  );
}
