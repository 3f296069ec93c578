// The monthly cap counts the requests that reached a provider, in the workspace's month.
import { type SQL, sql } from "drizzle-orm";
import type { AiStatus } from "../../db/model/ai-requests";
import { momentAt } from "../../db/model/clock-times";
import { wholeMonths } from "../../db/model/periods";
import { aiRequests as table } from "../../db/schema/ai-requests";
import type { Guard } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { computed, oneRow } from "../lib/database";
import { Problem } from "../lib/problems";
import { aiSetting, connectionOf } from "./settings";

function usedThisMonth(ctx: Ctx): SQL {
  const { from, to } = wholeMonths(today(ctx), 0, 1);
  return sql`select count(*) from ${table} where ${table.day} between ${from} and ${to} and ${table.is_counted}`;
}

/** Checked in the batch that stores a request, so those that start together cannot pass the cap. */
export function capGuards(ctx: Ctx, cap: number | null): Guard[] {
  if (cap === null) return [];
  const nextMonth = momentAt(wholeMonths(today(ctx), 1, 1).from, "00:00", ctx.workspace.time_zone);
  const problem = new Problem(
    429,
    "monthly_cap_reached",
    `The workspace has used its cap of ${cap.toLocaleString("en")} for this month. An admin can raise it in AI Settings. Copying the prompt and pasting a reply still works.`,
    { retryAfterSeconds: Math.ceil((Date.parse(nextMonth) - Date.parse(ctx.now)) / 1000) },
  );
  return [{ name: "under_monthly_cap", holds: sql`(${usedThisMonth(ctx)}) < ${cap}`, problem }];
}

export async function readStatus(ctx: Ctx): Promise<AiStatus> {
  const [setting, [row]] = await Promise.all([
    aiSetting.read(ctx),
    ctx.read(ctx.db.select({ used: computed<number>("used", usedThisMonth(ctx)) }).from(oneRow)),
  ]);
  const { provider = null, model = null } = connectionOf(ctx.env, setting) ?? {};
  return { provider, model, monthly_cap: setting.monthly_cap, used_this_month: row?.used ?? 0 };
}
