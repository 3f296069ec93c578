import {
  Archive,
  ChevronDown,
  ChevronsUp,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Contrast,
  Equal,
  Eye,
  type LucideIcon,
  OctagonExclamationPoint,
} from "lucide-react";
import type { ReactNode } from "react";

// By stored value, so that a status looks the same on every screen and for every kind of record.
const marks: Partial<Record<string, [icon: LucideIcon, color: string]>> = {
  todo: [Circle, "text-muted"],
  planning: [CircleDashed, "text-muted"],
  onboarding: [CircleDashed, "text-warning"],
  pending: [CircleDashed, "text-warning"],
  in_progress: [Contrast, "text-warning"],
  active: [CircleDot, "text-success"],
  review: [Eye, "text-info"],
  on_hold: [CirclePause, "text-warning"],
  done: [CircleCheck, "text-success"],
  completed: [CircleCheck, "text-accent"],
  cancelled: [CircleX, "text-muted"],
  deactivated: [CircleX, "text-muted"],
  churned: [Archive, "text-muted"],
  open: [CircleDot, "text-info"],
  won: [CircleCheck, "text-success"],
  lost: [CircleX, "text-muted"],
  planned: [Circle, "text-muted"],
  draft: [CircleDashed, "text-muted"],
  issued: [CircleDot, "text-info"],
  overdue: [OctagonExclamationPoint, "text-danger"],
  paid: [CircleCheck, "text-success"],
  credited: [CircleX, "text-muted"],
  paused: [CirclePause, "text-warning"],
  ended: [Archive, "text-muted"],
  unbilled: [Circle, "text-info"],
  billed: [CircleCheck, "text-success"],
  covered: [CircleCheck, "text-muted"],
  non_billable: [CircleDashed, "text-muted"],
  awaiting_approval: [Eye, "text-info"],
  changes_requested: [Contrast, "text-warning"],
  approved: [CircleCheck, "text-success"],
  published: [CircleCheck, "text-accent"],
  urgent: [OctagonExclamationPoint, "text-danger"],
  high: [ChevronsUp, "text-warning"],
  medium: [Equal, "text-muted"],
  low: [ChevronDown, "text-muted"],
};

export function ChoiceMark({ value }: { value: string }): ReactNode {
  const [Icon, color] = marks[value] ?? [];
  return Icon && <Icon className={color} />;
}
