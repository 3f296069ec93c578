import type { Day } from "../../db/model/days";
import { laterOf } from "../../db/model/retainer-months";
import { statusOn } from "../../db/model/retainer-terms";
import type { ServicePackage } from "../../db/model/services";
import type { NewSubscription, Subscription } from "../../db/model/subscriptions";
import { subscriptionTerms } from "../../db/schema/retainers";
import { servicePackages } from "../../db/schema/services";
import { type Changes, join, type RecordChange } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { draftNew } from "../lib/drafts";
import { type LinkTargets, readLinkTargets, resolveLinks } from "../lib/links";
import { lookUp } from "../lib/load";
import { invalid } from "../lib/problems";
import { changing, idTaken } from "../lib/records";
import { authorize } from "../lib/resource";
import { insertRows } from "../lib/rows";
import { checkMonthly, checkRetainer, ownersIn } from "./check-retainer";
import { packageOf, type Retainer, readPackages } from "./read-retainers";
import { nextDays, retainerName } from "./save-retainer";
import { subscriptions } from "./subscriptions";

export function priceFor(servicePackage: ServicePackage, currency: string, price: number | undefined): number {
  if (price === undefined && currency !== servicePackage.currency)
    throw invalid({
      price: `${servicePackage.name} is priced in ${servicePackage.currency}. Enter a price in ${currency}.`,
    });
  return price ?? servicePackage.price;
}

export function insertTerms(ctx: Ctx, retainers: readonly Pick<Subscription, "id" | "terms">[]): Statement[] {
  const rows = retainers.flatMap(({ id, terms }) => terms.map((term) => ({ ...term, subscription_id: id })));
  return insertRows(ctx, subscriptionTerms, rows);
}

/** `targets` holds its client, its package and its owners. The caller writes its terms. */
export function draftSubscription(
  ctx: Ctx,
  input: NewSubscription,
  servicePackage: ServicePackage,
  targets: LinkTargets,
): RecordChange<Subscription> {
  checkMonthly(servicePackage);
  const { client_id, package_id, start_date, currency = servicePackage.currency } = input;
  const price = priceFor(servicePackage, currency, input.price);
  const notBeforeStart = (day: Day = start_date): Day => laterOf(day, start_date);
  const values: Partial<Subscription> = {
    ...input,
    name: input.name ?? retainerName(targets.get(client_id)?.name ?? "", servicePackage.name),
    currency,
    price,
    bill_from: notBeforeStart(input.bill_from),
    work_from: notBeforeStart(input.work_from),
    terms: [{ from_date: start_date, package_id, package_name: servicePackage.name, price, is_paused: false }],
  };
  const change = draftNew(ctx, subscriptions, values, targets);
  checkRetainer(ctx, { before: null, after: change.after, values, servicePackage, activeOwners: targets });
  const retainer: Retainer = { ...change.after, revision: 0, billed: [], periods: [] };
  const upkeep = { ...nextDays(ctx, retainer), status: statusOn(retainer, today(ctx)), renew_on: today(ctx) };
  return { ...change, after: { ...change.after, ...upkeep } };
}

/** Makes no project and no invoice: those follow from the next renewal. */
export async function createSubscriptions(
  ctx: Ctx,
  inputs: readonly NewSubscription[],
): Promise<Changes<Subscription[]>> {
  authorize(ctx, "create", "subscription");
  const [existing, linked, owners, packages] = await Promise.all([
    lookUp(
      ctx,
      subscriptions,
      inputs.flatMap(({ id }) => id ?? []),
    ),
    readLinkTargets(ctx, "subscription", inputs),
    readLinkTargets(ctx, "task", inputs.flatMap(ownersIn)),
    readPackages(
      ctx,
      isAmong(
        servicePackages.id,
        inputs.map(({ package_id }) => package_id),
      ),
    ),
  ]);
  const targets = new Map([...linked, ...owners]);
  const records: RecordChange<Subscription>[] = [];
  const ids = inputs.map((input) => {
    const earlier = existing.get(input.id ?? "");
    if (earlier?.deleted_at) throw idTaken();
    if (earlier) return earlier.id;
    resolveLinks("subscription", input, targets);
    const change = draftSubscription(ctx, input, packageOf(packages, input.package_id), targets);
    records.push(change);
    return change.after.id;
  });
  return join(changing(ctx, subscriptions, ids, records, targets), {
    statements: insertTerms(
      ctx,
      records.map(({ after }) => after),
    ),
  });
}
