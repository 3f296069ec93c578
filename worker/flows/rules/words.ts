// Fills the placeholders of a rule's texts. None gives what a reader of the record may not see.
import type { Placeholder } from "../../../db/model/automation/actions";
import { dayAt } from "../../../db/model/days";
import { entities, fieldOf } from "../../../db/model/entities";
import { limits } from "../../../db/model/limits";
import { formatMoney } from "../../../db/model/money";
import { nameOfMonth } from "../../../db/model/retainer-months";
import { type Ctx, today } from "../../lib/context";
import { dayInWords } from "../../lib/day-words";
import { type Scene, textOf } from "./scenes";

export function hrefOf({ run: { entity, record_id } }: Scene): string | null {
  return entity && record_id && entities[entity].href(record_id);
}

const fillers: Record<Placeholder, (ctx: Ctx, scene: Scene) => string | null | undefined> = {
  name: (_ctx, { record }) => record?.name,
  client: (_ctx, { client, record }) => client?.name ?? textOf(record, "company_name"),
  project: (_ctx, { project, madeProject }) => (project ?? madeProject)?.name,
  owner: (_ctx, { record }) => textOf(record, "owner_name"),
  status: (_ctx, { run, record }) => run.entity && entities[run.entity].statuses?.[textOf(record, "status") ?? ""],
  date: (ctx, { record }) => {
    const moment = textOf(record, "publish_at");
    const day = moment
      ? dayAt(new Date(moment), textOf(record, "time_zone") ?? ctx.workspace.time_zone)
      : (textOf(record, "due_date") ?? textOf(record, "end_date") ?? textOf(record, "expected_close_date"));
    return day && dayInWords(ctx, day);
  },
  amount: (ctx, { record = {} }) => {
    const amount = fieldOf(record, "value") ?? fieldOf(record, "total") ?? fieldOf(record, "price");
    return typeof amount === "number"
      ? formatMoney(amount, textOf(record, "currency") ?? "", ctx.workspace.locale)
      : "";
  },
  link: (ctx, scene) => ctx.env.SITE_URL + (hrefOf(scene) ?? ""),
  today: (ctx) => dayInWords(ctx, today(ctx)),
  month: (_ctx, { day }) => nameOfMonth(day),
};

/** In one pass, so that braces in a record's name stay text. */
export function fill(ctx: Ctx, scene: Scene, text: string, maxLength: number = limits.textLength): string {
  return text
    .replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(fillers, name) ? (fillers[name as Placeholder](ctx, scene) ?? "") : whole,
    )
    .trim()
    .slice(0, maxLength)
    .toWellFormed();
}
