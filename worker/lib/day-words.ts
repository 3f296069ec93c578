import type { Day } from "../../db/model/days";
import type { Ctx } from "./context";

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayInWords({ workspace: { locale } }: Ctx, day: Day): string {
  const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  formats.set(locale, format);
  return format.format(new Date(day));
}
