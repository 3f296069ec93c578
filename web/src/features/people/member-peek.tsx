import type { ReactElement } from "react";
import type { Member } from "../../../../db/model/people";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { saveEdits } from "../../kit/editing/save";
import { Peek } from "../../kit/record/peek";
import { Properties } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { AccessSection } from "./member-access";
import { MemberActions } from "./member-actions";
import { memberKind, rightsOf } from "./member-fields";
import { TimeOff } from "./time-off";

function MemberDetails({ member }: { member: Member }): ReactElement {
  const canManage = can(useMe(), "update", "member");
  const setTimeOff = (time_off: Member["time_off"]): Promise<void> =>
    saveEdits(memberKind, [{ record: member, values: { time_off } }]);
  return (
    <>
      <Properties
        kind={memberKind}
        record={member}
        names={["email", "status", ...rightsOf(member.role), "weekly_hours", "time_zone", "created_at"]}
      />
      <Section title="Time off">
        <div className="flex flex-col gap-3 px-2">
          <TimeOff periods={member.time_off} onChange={canManage ? setTimeOff : undefined} />
        </div>
      </Section>
      {canManage && <AccessSection member={member} />}
    </>
  );
}

export function MemberPeek(): ReactElement {
  return (
    <Peek kind={memberKind} actions={(member) => <MemberActions member={member} />}>
      {(member) => <MemberDetails member={member} />}
    </Peek>
  );
}
