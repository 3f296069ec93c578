import { addMonths, type Day } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import { countSubtasks, countTasks } from "../../db/model/planning";
import { tailoredTemplates } from "../../db/model/retainer-tasks";
import { type ServicePackage, templateLimits } from "../../db/model/services";
import { retainerLimits, type Subscription } from "../../db/model/subscriptions";
import { type Ctx, today } from "../lib/context";
import type { LinkTargets } from "../lib/links";
import { invalid } from "../lib/problems";

const { years } = retainerLimits;

export function checkNotFarAhead(ctx: Ctx, field: string, day: Day, start: Day): void {
  if (day > addMonths(start > today(ctx) ? start : today(ctx), years * 12))
    throw invalid({ [field]: `Choose a day within ${years} years.` });
}

export function checkMonthly({ name, billing }: ServicePackage): void {
  if (billing !== "monthly") throw invalid({ package_id: `${name} is a one-off package. Choose a monthly one.` });
}

/** The members that the values name, as inputs for `readLinkTargets` of tasks. */
export function ownersIn({ team_owners = {}, task_edits = [] }: Partial<Subscription>): { owner_id: string }[] {
  const ids = [...Object.values(team_owners), ...task_edits.map(({ owner_id }) => owner_id)];
  return ids.flatMap((owner_id) => (owner_id ? [{ owner_id }] : []));
}

interface Check {
  before: Subscription | null;
  after: Subscription;
  /** The fields that were sent. */
  values: Partial<Subscription>;
  servicePackage: ServicePackage;
  activeOwners: LinkTargets;
}

export function checkRetainer(ctx: Ctx, { before, after, values, servicePackage, activeOwners }: Check): void {
  if (after.end_date && after.end_date < after.start_date)
    throw invalid({ end_date: `Choose a day from the start, ${after.start_date}.` });
  if (after.bill_from !== before?.bill_from && after.bill_from < addMonths(today(ctx), -years * 12))
    throw invalid({ bill_from: `Revel bills at most ${years} years back. Say from which day to bill.` });

  // Someone who was deactivated after being named is in the way of no other change.
  const known = new Set(ownersIn(before ?? {}).map(({ owner_id }) => owner_id));
  for (const field of ["team_owners", "task_edits"] as const) {
    const isUnknown = ownersIn({ [field]: values[field] }).some(
      ({ owner_id }) => !known.has(owner_id) && !activeOwners.has(owner_id),
    );
    if (isUnknown) throw invalid({ [field]: "Choose an active member." });
  }

  if (!values.added_tasks && !values.task_quantities) return;
  const field = values.added_tasks ? "added_tasks" : "task_quantities";
  const templates = tailoredTemplates(servicePackage.task_templates, after);
  if (countTasks(templates) > limits.packageTasks || countSubtasks(templates) > templateLimits.packageSubtasks)
    throw invalid({
      [field]: `A month can have at most ${limits.packageTasks} tasks and ${templateLimits.packageSubtasks} subtasks.`,
    });
}
