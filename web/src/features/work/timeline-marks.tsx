import { Lock } from "lucide-react";
import type { ReactElement } from "react";
import { taskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { ChoiceMark } from "../../kit/fields/marks";

/** A task's status, and whether it is blocked, where there is no room for words. */
export function TaskStateMarks({ record }: { record: Task }): ReactElement {
  return (
    <>
      <span role="img" aria-label={taskStatuses[record.status]} title={taskStatuses[record.status]}>
        <ChoiceMark value={record.status} />
      </span>
      {record.is_blocked && (
        <span role="img" aria-label="Blocked" title="Blocked">
          <Lock className="size-3.5 text-warning" />
        </span>
      )}
    </>
  );
}
