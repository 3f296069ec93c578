// How a retainer's charges read on an invoice.
import { type DaySpan, lengthOf } from "../../db/model/calendar";
import type { NewLine } from "../../db/model/invoices";
import type { Charge } from "../../db/model/retainer-billing";
import type { ServicePackage } from "../../db/model/services";
import { deliverableKinds } from "../../db/model/vocabulary";
import type { Ctx } from "../lib/context";
import { dayInWords } from "../lib/day-words";
import { newId } from "../lib/drafts";
import type { CountedPeriod } from "./work-periods";

export type RetainerLine = NewLine & { id: string };

export function spanText(ctx: Ctx, { from, to }: DaySpan): string {
  return [...new Set([from, to])].map((day) => dayInWords(ctx, day)).join(" – ");
}

export function packageTitle({ category, name }: ServicePackage): string {
  return `${category}: ${name}`;
}

export function lineOfCharge(ctx: Ctx, charge: Charge, servicePackage: ServicePackage): RetainerLine {
  const title = packageTitle(servicePackage);
  const what = { months: title, part_month: title, upgrade: `Upgrade to ${title}`, billed_before: "Billed earlier" };
  const byDays = charge.kind === "upgrade" ? " (prorated)" : "";
  const share = charge.month_days ? ` (${lengthOf(charge)} of ${charge.month_days} days)` : byDays;
  return {
    id: newId(),
    description: `${what[charge.kind]}, ${spanText(ctx, charge)}${share}`,
    quantity: String(charge.quantity),
    unit_price: charge.unit_price,
    package_id: charge.package_id,
  };
}

/** Minutes that make no two-place decimal of an hour are billed as one sum, so that no rounded quantity is charged. */
export function lineOfExtras(
  ctx: Ctx,
  period: CountedPeriod,
  { kind, extra, extra_billed, extra_price, extra_to_bill }: CountedPeriod["deliverables"][number],
): RetainerLine {
  const count = extra - extra_billed;
  const span = spanText(ctx, { from: period.start_date, to: period.end_date });
  const description = `Extra ${deliverableKinds[kind].toLowerCase()}, ${span}`;
  const line = { id: newId(), description, package_id: period.package_id, unit_price: extra_price ?? 0 };
  if (kind !== "hour") return { ...line, quantity: String(count) };
  if (count % 3 === 0) return { ...line, quantity: String(((count / 3) * 5) / 100), unit: "hour" };
  const time = `${Math.floor(count / 60)} h ${count % 60} min`;
  return { ...line, description: `${description} (${time})`, quantity: "1", unit_price: extra_to_bill ?? 0 };
}
