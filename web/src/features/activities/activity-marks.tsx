import { ClockAlert, CornerUpRight, type LucideIcon, Phone, Users } from "lucide-react";
import type { ReactElement } from "react";
import type { Activity } from "../../../../db/model/activities";
import { type ActivityKind, activityKinds, activityStatuses } from "../../../../db/model/vocabulary";
import { ChoiceMark } from "../../kit/fields/marks";

const icons: Record<ActivityKind, LucideIcon> = { call: Phone, meeting: Users, follow_up: CornerUpRight };

export function isOverdue({ status, ends_at }: Activity): boolean {
  return status === "planned" && Date.parse(ends_at) < Date.now();
}

export function KindMark({ record: { kind } }: { record: Activity }): ReactElement {
  const Icon = icons[kind];
  return <Icon role="img" aria-label={activityKinds[kind]} className="text-muted" />;
}

/** Its kind while it is ahead, and afterwards what became of it. */
export function ActivityMark({ record }: { record: Activity }): ReactElement {
  if (isOverdue(record)) return <ClockAlert role="img" aria-label="Overdue" className="text-warning" />;
  if (record.status === "planned") return <KindMark record={record} />;
  return (
    <span role="img" aria-label={activityStatuses[record.status]}>
      <ChoiceMark value={record.status} />
    </span>
  );
}
