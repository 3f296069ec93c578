import { and, inArray, isNull, sql } from "drizzle-orm";
import { addDays } from "../../../../db/model/days";
import type { Row } from "../../../../db/model/import/fields";
import { keyOf } from "../../../../db/model/import/targets/common";
import { monthlyPriceOf, type RetainerFields, retainerForm } from "../../../../db/model/import/targets/retainers";
import { limits } from "../../../../db/model/limits";
import type { ServicePackage } from "../../../../db/model/services";
import { monthlyPrice, type NewSubscription, type Subscription } from "../../../../db/model/subscriptions";
import { contentPlans as planTable } from "../../../../db/schema/content-plans";
import { billingPeriods, subscriptions as table, workPeriods } from "../../../../db/schema/retainers";
import { servicePackages } from "../../../../db/schema/services";
import { clients } from "../../../clients/clients";
import { invoices } from "../../../invoices/invoices";
import { type Effects, join } from "../../../lib/changes";
import { type Ctx, today } from "../../../lib/context";
import { isAmong } from "../../../lib/database";
import { trashRecords } from "../../../lib/trash";
import { draftSubscription, insertTerms } from "../../../retainers/create-subscriptions";
import { readPackages } from "../../../retainers/read-retainers";
import { subscriptions } from "../../../retainers/subscriptions";
import { projects } from "../../../work/projects";
import { contentPlans } from "../../content-plans/plans";
import type { Book } from "../book";
import type { Target } from "../target";
import { notesOf } from "../values";
import { create, holdClients, leave, linkClient, moneyText, readWhere, refusal, wantedClient } from "./billed";
import { clientMatcher } from "./links";

type RetainerRow = Row<RetainerFields>;

async function readPackageFinder(book: Book): Promise<(row: RetainerRow) => ServicePackage> {
  const all = [...(await readPackages(book.ctx, isNull(servicePackages.deleted_at))).values()];
  for (const { id, name } of all) book.targets.set(id, { entity: "service_package", id, name, client_id: null });
  const byKey = Map.groupBy(
    all.flatMap((it) => [`${it.category} ${it.name}`, it.name].map((text) => ({ key: keyOf(text), it }))),
    ({ key }) => key,
  );
  return ({ values: { package_id, package_name, service } }) => {
    const alike = (byKey.get(keyOf(`${service} ${package_name}`)) ?? byKey.get(keyOf(package_name)) ?? []).map(
      ({ it }) => it,
    );
    const [only, other] = alike;
    if (!only)
      throw refusal(`There is no package "${package_name}". Add it under Services, or use the name that it has there.`);
    const found = other ? alike.find(({ id }) => id === package_id) : only;
    if (found) return found;
    throw refusal(
      `Several services have a package "${package_name}". Name the service too, as in "${only.category} ${only.name}".`,
    );
  };
}

/** The client's retainers that run on this package at the same time as the row's, the likeliest first. */
function twinsOf({ values }: RetainerRow, stored: Subscription[], clientId: string, packageId: string): Subscription[] {
  const likeness = ({ name, start_date }: Subscription): number =>
    2 * Number(name === values.name) + Number(start_date === values.start_date);
  return stored
    .filter(
      ({ client_id, terms }) => client_id === clientId && terms.some(({ package_id }) => package_id === packageId),
    )
    .filter(({ end_date }) => !end_date || end_date >= String(values.start_date))
    .filter(({ start_date }) => !values.end_date || values.end_date >= start_date)
    .sort((a, b) => likeness(b) - likeness(a));
}

/** Unless the row says otherwise, the period and the month that are under way stay with the other program. */
function scheduleOf({ ctx }: Book, { values }: RetainerRow): Omit<NewSubscription, "client_id" | "package_id"> {
  const start_date = String(values.start_date);
  if (values.status === "paused") throw refusal("It is paused. Import it as active, and then pause it.");
  if (values.status === "ended" && !values.end_date) throw refusal("It has ended, and the row has no last day.");
  const takeOver = start_date < today(ctx) ? addDays(today(ctx), 1) : start_date;
  return {
    start_date,
    end_date: values.end_date,
    interval: values.interval ?? undefined,
    bill_from: values.bill_from ?? takeOver,
    work_from: values.work_from ?? takeOver,
  };
}

/** With the projects, content plans and drafts that cron has made of them, which nobody has touched. */
async function trashRetainers(ctx: Ctx, ids: string[]): Promise<Effects> {
  const monthIds = ctx.db
    .select({ id: workPeriods.id })
    .from(workPeriods)
    .where(isAmong(workPeriods.subscription_id, ids));
  const [plans, months, bills] = await Promise.all([
    ctx.read(ctx.db.select({ id: planTable.id }).from(planTable).where(inArray(planTable.work_period_id, monthIds))),
    ctx.read(
      ctx.db.select({ id: workPeriods.project_id }).from(workPeriods).where(isAmong(workPeriods.subscription_id, ids)),
    ),
    ctx.read(
      ctx.db
        .select({ id: billingPeriods.invoice_id })
        .from(billingPeriods)
        .where(isAmong(billingPeriods.subscription_id, ids)),
    ),
  ]);
  const idsOf = (rows: { id: string | null }[]): string[] => rows.flatMap(({ id }) => id ?? []);
  return join(
    ...(await Promise.all([
      trashRecords(ctx, subscriptions, ids),
      trashRecords(ctx, projects, idsOf(months)),
      trashRecords(ctx, contentPlans, idsOf(plans)),
      trashRecords(ctx, invoices, idsOf(bills)),
    ])),
  );
}

export const retainerTarget: Target<RetainerFields> = {
  form: retainerForm,
  needs: "subscription.create",
  resources: [clients, subscriptions],
  rowsPerStep: limits.bulk / 5,
  prepare: async (book, rows) => {
    const [packageOf] = await Promise.all([readPackageFinder(book), book.read(clientMatcher, rows.map(wantedClient))]);
    const clientIds = holdClients(book, rows).map(({ id }) => id);
    const isTheirs = and(isAmong(table.client_id, clientIds), isNull(table.deleted_at));
    const stored = await readWhere(book, subscriptions, isTheirs);
    const holds = sql`(select count(*) from ${table} where ${isTheirs}) = ${stored.length}`;
    book.atEnd(() => ({ guards: [{ name: "no_further_retainer", holds }] }));

    const made: Subscription[] = [];
    book.atEnd(() => ({ statements: insertTerms(book.ctx, made) }));
    const matched = new Set<Subscription>();
    return (row) => {
      const { values } = row;
      const [servicePackage, client] = [packageOf(row), linkClient(book, row)];
      const price = monthlyPriceOf(values, book.settings.is_own_export);
      if (typeof price === "string") throw refusal(price);
      if (!monthlyPrice.optional().safeParse(price).success) throw refusal("The price is too large.");
      const twin = twinsOf(row, stored, client.id, servicePackage.id).find((it) => !matched.has(it));
      if (twin) {
        matched.add(twin);
        const isSamePrice = price === undefined || twin.terms.some((term) => term.price === price);
        if (twin.start_date === values.start_date && isSamePrice) return leave(book, subscriptions, twin);
        throw refusal(
          `"${twin.name}" is here already, at ${moneyText(book, twin.price, twin.currency)} a month since ${twin.start_date}. Change it on its page, or add a second one by hand.`,
        );
      }
      const input = {
        ...scheduleOf(book, row),
        client_id: client.id,
        package_id: servicePackage.id,
        name: values.name ?? undefined,
        price,
        currency: values.currency ?? undefined,
        notes: notesOf(row, "", values.notes ?? ""),
      };
      const change = draftSubscription(book.ctx, input, servicePackage, book.targets);
      const { bill_from, next_invoice_date: next } = change.after;
      if (values.bill_from && next && next !== bill_from)
        row.problems.push(
          `Its periods count from its start, so the first that Revel bills begins on ${next}, not on ${bill_from}.`,
        );
      create(book, change);
      made.push(change.after);
    };
  },
  remove: { subscription: trashRetainers },
};
