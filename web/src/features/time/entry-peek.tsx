import { Lock, Play, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { may } from "../../../../db/model/permissions";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { isRunning } from "../../../../db/model/time-tracking";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { Peek } from "../../kit/record/peek";
import { Properties } from "../../kit/record/properties";
import { timeKind } from "./time-fields";
import { startTimer } from "./timer";

const when = ["date", "minutes", "started_at", "ended_at"];
const what = ["task_id", "project_id", "client_id", "is_billable", "billing", "billing_rate", "cost_rate"];

function Remark({ entry }: { entry: TimeEntry }): ReactNode {
  if (entry.billing === "billed") {
    return (
      <p className="flex gap-2 px-5 pb-3 text-muted">
        <Lock className="mt-0.5" />
        <span>
          This time is billed, so it cannot be changed or deleted.{" "}
          {entry.invoice_id && (
            <Link to={entities.invoice.href(entry.invoice_id)} className="link underline">
              Open the invoice
            </Link>
          )}
        </span>
      </p>
    );
  }
  return (
    !entry.minutes &&
    !isRunning(entry) && (
      <p className="flex gap-2 px-5 pb-3 text-warning">
        <TriangleAlert className="mt-0.5" />
        This entry counts nothing yet. Enter its duration, or delete it.
      </p>
    )
  );
}

export function EntryPeek(): ReactElement {
  const me = useMe();
  const names = [...(may(me, "others_time.manage") ? ["member_id"] : []), ...when, ...what];
  const actions = (entry: TimeEntry): ReactNode =>
    entry.member_id === me.id &&
    !isRunning(entry) && (
      <ActionButton icon={Play} action={() => startTimer(entry)}>
        Start new timer
      </ActionButton>
    );
  return (
    <Peek kind={timeKind} actions={actions}>
      {(entry) => (
        <>
          <Remark entry={entry} />
          <Properties kind={timeKind} record={entry} names={names} />
        </>
      )}
    </Peek>
  );
}
