import { isNotNull, not, type SQL, sql } from "drizzle-orm";
import { currency } from "../../db/model/fields";
import { TimeEntry, TimeEntryPatch } from "../../db/model/time-entries";
import { isRunning, placeFields, timeBillings } from "../../db/model/time-tracking";
import { timeEntries as table } from "../../db/schema/time";
import type { Guard, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { timeFigureFilters } from "../lib/figure-filters";
import { choiceFilter, dayFilter, type Filter, flagFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { editsOf, idsOf } from "../lib/roll-up";
import { updateRows } from "../lib/rows";
import { billingOfEntry, followWork, takeRates } from "../lib/time-upkeep";
import { billedAlready, settleEntry } from "./settle-entry";
import { stoppedNow } from "./settle-span";

function whether(field: string, description: string, holds: SQL): Filter {
  return flagFilter(field, description, (isSet) => ({ where: isSet ? holds : not(holds) }));
}

function keepInStep(ctx: Ctx, changes: RecordChange<TimeEntry>[]): Statement[] {
  const created = changes.filter(({ before }) => !before);
  const forThoseWith = (fields: readonly string[], statement: (which: SQL) => Statement): Statement[] => {
    const ids = idsOf([...created, ...editsOf(changes, fields)]);
    return ids.length ? [statement(isAmong(table.id, ids))] : [];
  };
  // Or restoring it could give a person two timers.
  const discardedTimers = changes
    .filter(({ after }) => after.deleted_at && isRunning(after))
    .map(({ after }) => ({ id: after.id, ...stoppedNow(ctx, after) }));
  return [
    ...updateRows(ctx, table, ["minutes", "ended_at"], discardedTimers),
    ...forThoseWith([...placeFields, "deleted_at"], (which) => followWork(ctx, which)),
    ...forThoseWith(["date", "member_id", "client_id"], (which) => takeRates(ctx, "billing", which)),
    ...forThoseWith(["date", "member_id"], (which) => takeRates(ctx, "cost", which)),
  ];
}

/** One that is billed meanwhile fails the guard of its fields, and then arrives here. */
function billedStays(changes: RecordChange<TimeEntry>[]): Guard[] {
  const billed = changes.find(({ action, after }) => action === "deleted" && after.invoice_id);
  return billed ? [{ name: "billed_time_stays", holds: sql`false`, problem: billedAlready(billed.after) }] : [];
}

export const timeEntries = defineResource<TimeEntry>({
  entity: "time_entry",
  shape: TimeEntry,
  derived: { billing: sql`${billingOfEntry}` },
  filters: {
    date: dayFilter("date", table.date),
    billing: choiceFilter("billing", billingOfEntry, timeBillings),
    is_billable: whether("is_billable", "Whether it is billed yet or not.", sql`${table.is_billable}`),
    is_billed: whether("is_billed", "It is on an invoice or a draft.", sql`(+${table.invoice_id} is not null)`),
    has_rate: whether("has_rate", "It has a billing rate.", sql`(${isNotNull(table.billing_rate)})`),
    currency: {
      params: { currency: currency.describe("Of its billing rate.") },
      condition: (query) => (query.currency ? { where: sql`${table.currency} = ${query.currency}` } : undefined),
    },
    ...timeFigureFilters,
  },
  sorts: { date: table.date },
  defaultSort: "-date",
  moneyFields: ["billing_rate", "cost_rate"],
  // Every change relies on the entry not having been billed since it was read.
  interdependent: [
    ...Object.keys(TimeEntryPatch.shape),
    "billing_rate",
    "currency",
    "cost_rate",
    "deleted_at",
    "invoice_id",
  ],
  settle: settleEntry,
  entails: (_ctx, changes) => ({ guards: billedStays(changes) }),
  afterWrite: keepInStep,
});
