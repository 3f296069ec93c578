import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { entities } from "../../../../db/model/entities";
import type { BilledPeriod, WorkPeriod, WorkPeriodQuery } from "../../../../db/model/retainer-periods";
import type { Subscription } from "../../../../db/model/subscriptions";
import type { retainerActionRoutes, workPeriodRoutes } from "../../../../worker/flows/retainers/routes";
import { refresh, storeRecords } from "../../data/cache";
import { answerOf, clientOf, get } from "../../data/http";
import type { Values } from "../../data/pending";
import { sendEdits } from "../../data/writes";
import { notify } from "../../ui/toast";

export const retainersApi = clientOf<typeof retainerActionRoutes>(entities.subscription.path)[":id"];
export const workPeriodsApi = clientOf<typeof workPeriodRoutes>("/work-periods")[":id"];

export function useWorkPeriods(query: WorkPeriodQuery): UseQueryResult<WorkPeriod[]> {
  return useQuery({
    queryKey: [["subscription", "project", "invoice", "time_entry", "post"], "work-periods", query],
    queryFn: async ({ signal }) => (await get<{ items: WorkPeriod[] }>("/work-periods", query, signal)).items,
  });
}

export function useBilledPeriods(id: string): UseQueryResult<BilledPeriod[]> {
  return useQuery({
    queryKey: [["subscription", "invoice"], "billing-periods", id],
    queryFn: async () => (await answerOf(retainersApi["billing-periods"].$get({ param: { id } }))).items,
  });
}

/** Shows the retainer as an action has left it, with the work and the drafts that followed. */
export async function showOutcome(call: Promise<{ json(): Promise<unknown> }>, done?: string): Promise<void> {
  const retainer = (await (await call).json()) as Subscription;
  storeRecords("subscription", [retainer]);
  refresh("project", "task", "invoice", "post");
  if (retainer.problem) notify.error("The retainer could not be renewed", { description: retainer.problem });
  else if (done) notify.success(done);
}

/** Does now what cron would do within the minute. */
export function renew(id: string, done?: string): Promise<void> {
  return showOutcome(retainersApi.renew.$post({ param: { id } }), done);
}

export async function saveAndRenew(record: Subscription, values: Values, done: string): Promise<void> {
  await sendEdits("subscription", [{ record, values }]);
  await renew(record.id, done);
}
