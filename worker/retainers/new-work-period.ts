import { type DaySpan, lengthOf } from "../../db/model/calendar";
import { promisedBy } from "../../db/model/retainer-deliverables";
import { stepsIn } from "../../db/model/retainer-months";
import { madeOf, tailoredTemplates } from "../../db/model/retainer-tasks";
import type { ServicePackage } from "../../db/model/services";
import type { Subscription } from "../../db/model/subscriptions";
import { newId } from "../lib/drafts";
import type { WorkPeriodRow } from "./read-retainers";

/** Stored with the month, so that later changes to the retainer or its package leave past months as they were. */
export function promiseOf(
  retainer: Subscription,
  { deliverables }: ServicePackage,
  month: DaySpan,
): Pick<WorkPeriodRow, "promised" | "carries_over"> {
  const [running = month] = stepsIn(month, retainer);
  return {
    promised: promisedBy(deliverables, retainer.own_deliverables, lengthOf(running), lengthOf(month)),
    carries_over: retainer.carry_over,
  };
}

export function newWorkPeriod(
  retainer: Subscription,
  servicePackage: ServicePackage,
  month: DaySpan,
  project_id: string,
): WorkPeriodRow {
  return {
    id: newId(),
    subscription_id: retainer.id,
    start_date: month.from,
    end_date: month.to,
    project_id,
    package_id: servicePackage.id,
    made: madeOf(tailoredTemplates(servicePackage.task_templates, retainer)),
    state: "open",
    is_reported: false,
    ...promiseOf(retainer, servicePackage, month),
  };
}
