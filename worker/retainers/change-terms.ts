// Dated changes: package, price, pause and end.
import { eq } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import { billingPeriodOn } from "../../db/model/retainer-billing";
import { laterOf } from "../../db/model/retainer-months";
import { type Term, termOn, withChange, withoutChange, withPause } from "../../db/model/retainer-terms";
import { type Pause, retainerLimits, type Subscription, type TermsChange } from "../../db/model/subscriptions";
import { isSame } from "../../db/model/values";
import { subscriptionTerms } from "../../db/schema/retainers";
import { servicePackages } from "../../db/schema/services";
import { type Changes, type Effects, join, type Occurrence } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { readBack } from "../lib/load";
import { conflict, invalid } from "../lib/problems";
import { single } from "../lib/records";
import { authorize } from "../lib/resource";
import { checkMonthly, checkNotFarAhead } from "./check-retainer";
import { insertTerms, priceFor } from "./create-subscriptions";
import { loadRetainer, type Retainer, readPackages } from "./read-retainers";
import { happening, saveRetainer } from "./save-retainer";
import { subscriptions } from "./subscriptions";

export function replaceTerms(ctx: Ctx, retainer: Pick<Subscription, "id" | "terms">): Statement[] {
  return [
    ctx.db.delete(subscriptionTerms).where(eq(subscriptionTerms.subscription_id, retainer.id)),
    ...insertTerms(ctx, [retainer]),
  ];
}

export function loadToChange(ctx: Ctx, id: string): Promise<Retainer> {
  authorize(ctx, "update", "subscription");
  return loadRetainer(ctx, id);
}

export function answerWith(ctx: Ctx, { id }: Retainer, ...effects: Effects[]): Changes<Subscription> {
  return join(single({ answer: readBack(ctx, subscriptions, [id]) }), ...effects);
}

function dayOfChange(ctx: Ctx, { start_date, end_date }: Retainer, given: Day | undefined): Day {
  const day = given ?? laterOf(today(ctx), start_date);
  if (day < start_date) throw invalid({ from_date: `Choose a day from the start, ${start_date}.` });
  if (end_date && day > end_date)
    throw invalid({ from_date: `The retainer ends on ${end_date}. Choose a day up to then.` });
  checkNotFarAhead(ctx, "from_date", day, start_date);
  return day;
}

function setTerms(
  ctx: Ctx,
  retainer: Retainer,
  wanted: Term[],
  occurrence: Occurrence,
  newPackageName = "",
): Changes<Subscription> {
  const names = new Map(retainer.terms.map(({ package_id, package_name }) => [package_id, package_name]));
  const terms = wanted.map(({ from_date, package_id, price, is_paused }) => {
    return { from_date, package_id, package_name: names.get(package_id) ?? newPackageName, price, is_paused };
  });
  if (isSame(terms, retainer.terms)) return answerWith(ctx, retainer);
  if (terms.length > retainerLimits.terms)
    throw conflict("too_many_terms", `A retainer can have ${retainerLimits.terms} terms. End it and start a new one.`);
  return answerWith(ctx, retainer, saveRetainer(ctx, { ...retainer, terms }), {
    statements: replaceTerms(ctx, { id: retainer.id, terms }),
    occurrences: [occurrence],
  });
}

export async function changeTerms(ctx: Ctx, id: string, change: TermsChange): Promise<Changes<Subscription>> {
  const [retainer, found] = await Promise.all([
    loadToChange(ctx, id),
    readPackages(ctx, isAmong(servicePackages.id, change.package_id ? [change.package_id] : [])),
  ]);
  const from_date = dayOfChange(ctx, retainer, change.from_date);
  let { package_id, package_name, price } = termOn(retainer.terms, from_date);
  price = change.price ?? price;
  if (change.package_id && change.package_id !== package_id) {
    const chosen = found.get(change.package_id);
    if (!chosen || chosen.deleted_at)
      throw invalid({ package_id: "This service package does not exist, or was deleted." });
    checkMonthly(chosen);
    [package_id, package_name, price] = [chosen.id, chosen.name, priceFor(chosen, retainer.currency, change.price)];
  }
  const occurrence = happening(retainer, "terms_changed", { from_date, package_name, price });
  return setTerms(
    ctx,
    retainer,
    withChange(retainer.terms, { from_date, package_id, price }),
    occurrence,
    package_name,
  );
}

export async function pauseRetainer(ctx: Ctx, id: string, pause: Pause): Promise<Changes<Subscription>> {
  const retainer = await loadToChange(ctx, id);
  const from_date = dayOfChange(ctx, retainer, pause.from_date);
  const { resume_date } = pause;
  if (resume_date && resume_date <= from_date) throw invalid({ resume_date: `Choose a day after ${from_date}.` });
  if (resume_date) checkNotFarAhead(ctx, "resume_date", resume_date, retainer.start_date);
  const occurrence = happening(retainer, "paused", { from_date, ...(resume_date && { resume_date }) });
  return setTerms(ctx, retainer, withPause(retainer.terms, from_date, resume_date), occurrence);
}

export async function resumeRetainer(ctx: Ctx, id: string, given?: Day): Promise<Changes<Subscription>> {
  const retainer = await loadToChange(ctx, id);
  const from_date = dayOfChange(ctx, retainer, given);
  const terms = withChange(retainer.terms, { from_date, is_paused: false });
  return setTerms(ctx, retainer, terms, happening(retainer, "resumed", { from_date }));
}

export async function cancelChange(ctx: Ctx, id: string, from_date: Day): Promise<Changes<Subscription>> {
  const retainer = await loadToChange(ctx, id);
  const occurrence = happening(retainer, "change_cancelled", { from_date });
  return setTerms(ctx, retainer, withoutChange(retainer.terms, from_date), occurrence);
}

export async function endRetainer(ctx: Ctx, id: string, given?: Day): Promise<Changes<Subscription>> {
  const retainer = await loadToChange(ctx, id);
  const end_date = given ?? retainer.end_date ?? billingPeriodOn(retainer, today(ctx)).to;
  if (end_date < retainer.start_date)
    throw invalid({ end_date: `Choose a day from the start, ${retainer.start_date}, or delete the retainer.` });
  return answerWith(ctx, retainer, end_date === retainer.end_date ? {} : saveRetainer(ctx, retainer, { end_date }));
}
