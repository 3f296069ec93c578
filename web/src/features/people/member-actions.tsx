import type { ReactNode } from "react";
import type { Member } from "../../../../db/model/people";
import { can } from "../../../../db/model/permissions";
import { storeRecords } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useMe } from "../../data/me";
import { notifyFailure } from "../../data/messages";
import { Button } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { Tag } from "../../ui/marks";
import { notify } from "../../ui/toast";
import { invite } from "./invite-dialog";
import { handOverApi, membersApi } from "./member-fields";

function report(error: unknown): void {
  notifyFailure("member", "update", error);
}

async function act({ id, name }: Member, verb: "approve" | "deactivate" | "reactivate"): Promise<void> {
  try {
    const action = verb === "deactivate" ? handOverApi[":id"].deactivate : membersApi[":id"][verb];
    storeRecords("member", [await answerOf(action.$post({ param: { id }, json: {} }))]);
    notify.success(`${name} is ${verb}d`);
  } catch (error) {
    report(error);
  }
}

async function deactivate(member: Member): Promise<void> {
  const text = "They are signed out at once, and cannot sign in again until you reactivate them. Their work stays.";
  if (await confirm({ title: `Deactivate ${member.name}?`, text, confirmLabel: "Deactivate", isDanger: true }))
    await act(member, "deactivate");
}

/** Beside the name of someone who is not in yet. */
export function WaitingNote({ record }: { record: Member }): ReactNode {
  const canApprove = can(useMe(), "update", "member");
  if (record.status !== "pending") return null;
  if (!record.has_password) return <Tag>Invited</Tag>;
  if (!canApprove) return <Tag>Waiting</Tag>;
  return (
    <Button
      variant="primary"
      className="pointer-fine:!h-6"
      aria-label={`Approve ${record.name}`}
      onPress={() => act(record, "approve")}
    >
      Approve
    </Button>
  );
}

export function MemberActions({ member }: { member: Member }): ReactNode {
  if (!can(useMe(), "update", "member")) return null;
  const { status, has_password, email, role } = member;
  if (status === "deactivated") return <Button onPress={() => act(member, "reactivate")}>Reactivate</Button>;
  return (
    <>
      {status === "pending" && has_password && <WaitingNote record={member} />}
      {!has_password && <Button onPress={() => invite({ email, role }).catch(report)}>New link</Button>}
      <Button onPress={() => deactivate(member)}>Deactivate</Button>
    </>
  );
}
