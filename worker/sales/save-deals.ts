// Creating and editing deals as people do, with the checks that an import's old records need not pass.
import { sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import type { Deal } from "../../db/model/deals";
import { entities } from "../../db/model/entities";
import { entityTables } from "../../db/schema/entity-tables";
import { type Changes, type Guard, join, type RecordChange } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { invalid } from "../lib/problems";
import { createRecords, type Edit, updateRecords } from "../lib/records";
import { deals } from "./deals";

const listedLinks = [
  { field: "package_ids", to: "service_package" },
  { field: "other_contact_ids", to: "contact" },
] as const;

/** What is added to a deal's lists must exist. What was there may have been deleted since, and is let be. */
export function listedLinkGuards(changes: RecordChange[]): Guard[] {
  const ofDeals = changes.filter(({ resource }) => resource.entity === "deal") as RecordChange<Deal>[];
  return listedLinks.flatMap(({ field, to }) => {
    const added = ofDeals.flatMap(({ before, after }) => after[field].filter((id) => !before?.[field].includes(id)));
    const table = entityTables[to];
    const guard: Guard = {
      name: `${field}_exist`,
      holds: sql`not exists (select 1 from json_each(${JSON.stringify([...new Set(added)])}) as added
        where not exists (select 1 from ${table} where ${table.id} = added.value and ${table.deleted_at} is null))`,
      problem: invalid({ [field]: `One of these ${entities[to].plural} does not exist, or was deleted.` }),
    };
    return added.length ? [guard] : [];
  });
}

export function refuseFuture(ctx: Ctx, field: string, day: Day | undefined): void {
  if (day && day > today(ctx)) throw invalid({ [field]: "Choose today or an earlier day." });
}

export async function createDeals(ctx: Ctx, inputs: Partial<Deal>[]): Promise<Changes<Deal[]>> {
  for (const { opened_date } of inputs) refuseFuture(ctx, "opened_date", opened_date);
  const changes = await createRecords(ctx, deals, inputs);
  return join(changes, { guards: listedLinkGuards(changes.records ?? []) });
}

export async function updateDeals(ctx: Ctx, edits: Edit<Deal>[]): Promise<Changes<Deal[]>> {
  const changes = await updateRecords(ctx, deals, edits);
  return join(changes, { guards: listedLinkGuards(changes.records ?? []) });
}
