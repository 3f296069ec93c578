import { isNull } from "drizzle-orm";
import { AutomationRule } from "../../db/model/automation";
import { automationRules as table } from "../../db/schema/process";
import type { Area } from "../lib/area";
import type { Ctx } from "../lib/context";
import { readRoutes } from "../lib/crud";
import { defineResource } from "../lib/resource";

export const rules = defineResource<AutomationRule>({
  entity: "automation_rule",
  shape: AutomationRule,
  defaultSort: "created_at",
});

export function allRules(ctx: Ctx): Promise<AutomationRule[]> {
  return ctx.read(ctx.db.select().from(table).where(isNull(table.deleted_at)));
}

export const automationArea: Area = { routes: { "/automation-rules": readRoutes(rules) } };
