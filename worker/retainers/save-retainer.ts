// The one way to write a retainer: its row follows from its terms and its periods.
import { eq, sql } from "drizzle-orm";
import { limits } from "../../db/model/limits";
import { onboardingProjectName } from "../../db/model/planning";
import { nextBill } from "../../db/model/retainer-billing";
import { nextWorkMonth } from "../../db/model/retainer-months";
import { statusOn, termOn } from "../../db/model/retainer-terms";
import type { Subscription } from "../../db/model/subscriptions";
import { subscriptions as table } from "../../db/schema/retainers";
import type { Effects, Guard, Occurrence, Subject } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import type { LinkTargets } from "../lib/links";
import type { Retainer } from "./read-retainers";
import { subscriptions } from "./subscriptions";

export function retainerName(clientName: string, packageName: string, suffix = ""): string {
  const name = onboardingProjectName(clientName, packageName);
  return name.slice(0, limits.nameLength - suffix.length).toWellFormed() + suffix;
}

export function subjectOf({ id, name }: Subscription): Subject {
  return { entity: "subscription", id, name, client_id: null, project_id: null };
}

/** A line of the retainer's history, with the values that it is about. */
export function happening(retainer: Subscription, action: string, values: Record<string, unknown> = {}): Occurrence {
  const changes = Object.fromEntries(Object.entries(values).map(([field, to]) => [field, { from: null, to }]));
  return { subject: subjectOf(retainer), action, changes };
}

export function nextDays(ctx: Ctx, retainer: Retainer): Pick<Subscription, "next_invoice_date" | "next_work_date"> {
  const starts = retainer.periods.map(({ start_date }) => start_date);
  return {
    next_invoice_date: nextBill(retainer, retainer.billed)?.from ?? null,
    next_work_date: nextWorkMonth(retainer, starts, today(ctx))?.due_on ?? null,
  };
}

function isUnchanged({ id, revision }: Pick<Retainer, "id" | "revision">): Guard {
  return {
    name: "retainer_unchanged",
    holds: sql`exists (select 1 from ${table} where id = ${id} and revision = ${revision} and +deleted_at is null)`,
  };
}

type Upkeep = Partial<Pick<typeof table.$inferInsert, "renew_on" | "problem" | "retry_at">>;

/**
 * `retainer` has its terms and periods as they will be after the batch, and its other fields as they were read.
 * Unless `upkeep` says otherwise, cron looks at it on its next tick.
 */
export function saveRetainer(
  ctx: Ctx,
  retainer: Retainer,
  values: Partial<Subscription> = {},
  upkeep: Upkeep = { renew_on: today(ctx), retry_at: null },
): Effects {
  const after = { ...retainer, ...values };
  const { package_id, package_name, price } = termOn(after.terms, today(ctx));
  const isNamedByPackage = after.name === retainerName(after.client_name, after.package_name);
  const name = isNamedByPackage ? retainerName(after.client_name, package_name) : after.name;
  const targets: LinkTargets = new Map([
    [package_id, { entity: "service_package", id: package_id, name: package_name, client_id: null }],
  ]);
  const current = { ...values, name, package_id, price, status: statusOn(after, today(ctx)) };
  return {
    records: draftEdit<Subscription>(ctx, subscriptions, retainer, current, { targets }),
    guards: [isUnchanged(retainer)],
    statements: [
      ctx.db
        .update(table)
        .set({ ...nextDays(ctx, after), ...upkeep, revision: retainer.revision + 1 })
        .where(eq(table.id, retainer.id)),
    ],
  };
}
