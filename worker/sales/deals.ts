import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { Deal } from "../../db/model/deals";
import { probabilityOf } from "../../db/model/pipeline";
import { deals as table } from "../../db/schema/deals";
import { entityTables } from "../../db/schema/entity-tables";
import { type Ctx, today } from "../lib/context";
import { lastPosition } from "../lib/ordering";
import { type Draft, defineResource } from "../lib/resource";
import { dealFilters, quietSince } from "./deal-filters";
import { keepStays, markTouched, momentOf } from "./deal-stays";

export const weightedValue = sql`(${table.value} * ${table.probability} + 50) / 100`;

/** One name for each id, in the same order. */
function namesOf(ids: SQLiteColumn, named: SQLiteTable, name: SQL): SQL {
  const names = sql`select json_group_array(coalesce((select ${name} from ${named} as named where named.id = listed.value), ''))
    from json_each(${ids}) as listed`;
  return sql`(${names})`.mapWith(JSON.parse);
}

function closing(ctx: Ctx, { before, after }: Draft<Deal>): Pick<Deal, "closed_date" | "lost_reason"> {
  if (after.status === "open") return { closed_date: null, lost_reason: null };
  // Other tools keep one close date, which is the real one once the deal is over.
  const expected = !before && after.expected_close_date;
  return {
    closed_date: after.closed_date ?? (expected && expected < today(ctx) ? expected : today(ctx)),
    lost_reason: after.status === "lost" ? after.lost_reason || null : null,
  };
}

function timing(ctx: Ctx, { before, after, values }: Draft<Deal>, closedDate: string | null): Partial<Deal> {
  if (before) {
    const hasEntered = before.phase !== after.phase || (before.status !== "open" && after.status === "open");
    return hasEntered ? { phase_entered_at: values.phase_entered_at ?? ctx.now } : {};
  }
  const opened_date = values.opened_date ?? (closedDate && closedDate < today(ctx) ? closedDate : today(ctx));
  const phase_entered_at = values.phase_entered_at ?? momentOf(ctx, opened_date);
  return {
    opened_date,
    phase_entered_at,
    last_touched_at: values.last_touched_at ?? (closedDate ? momentOf(ctx, closedDate) : phase_entered_at),
  };
}

export const deals = defineResource<Deal>({
  entity: "deal",
  shape: Deal,
  derived: {
    weighted_value: sql`(${weightedValue})`,
    other_contact_names: namesOf(table.other_contact_ids, entityTables.contact, sql`named.name`),
    package_names: namesOf(table.package_ids, entityTables.service_package, sql`named.category || ' · ' || named.name`),
  },
  atRead: {
    fields: ["quiet"],
    values: (ctx, deal) => ({ quiet: deal.status === "open" && deal.last_touched_at <= quietSince(ctx) }),
  },
  filters: dealFilters,
  sorts: {
    position: table.position,
    phase: table.phase_rank,
    value: table.value_key,
    probability: table.probability,
    expected_close_date: table.expected_close_key,
    next_step_date: table.next_step_key,
    opened_date: table.opened_date,
    closed_date: table.closed_key,
    last_touched_at: table.last_touched_at,
  },
  moneyFields: ["value", "weighted_value"],
  interdependent: ["phase", "status", "probability", "lost_reason", "value", "currency"],
  settle: (ctx, draft) => {
    const { before, after, values } = draft;
    const closed = closing(ctx, draft);
    return {
      ...closed,
      ...timing(ctx, draft, closed.closed_date),
      source: after.source || null,
      currency: after.currency ?? ctx.workspace.currency,
      probability: probabilityOf(before, after, values.probability ?? undefined),
      other_contact_ids: after.other_contact_ids.filter((id) => id !== after.contact_id),
      position: after.position ?? lastPosition(),
    };
  },
  afterWrite: (ctx, changes) => [...keepStays(ctx, changes), ...markTouched(ctx, changes)],
});
