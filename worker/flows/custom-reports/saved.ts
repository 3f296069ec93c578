import { sql } from "drizzle-orm";
import { sharings } from "../../../db/model/custom-report-words";
import { CustomReport, type ReportDefinition } from "../../../db/model/custom-reports";
import { can, may } from "../../../db/model/permissions";
import { customReportPins as pins, customReports as table } from "../../../db/schema/custom-reports";
import type { Ctx } from "../../lib/context";
import { choiceFilter, flagFilter } from "../../lib/filters";
import { forbidden, invalid, Problem } from "../../lib/problems";
import { type Draft, defineResource } from "../../lib/resource";
import { questionOf } from "./question";

function checkDefinition(ctx: Ctx, definition: ReportDefinition): void {
  try {
    questionOf(ctx, definition);
  } catch (error) {
    if (!(error instanceof Problem && error.extras.fields)) throw error;
    const faults = Object.entries(error.extras.fields);
    throw invalid(Object.fromEntries(faults.map(([field, message]) => [`definition.${field}`, message])));
  }
}

function settle(ctx: Ctx, { before, after, values }: Draft<CustomReport>): Partial<CustomReport> {
  if (before && !can(ctx.actor, "delete", "custom_report", before))
    throw forbidden(`Only a manager, or the person who made "${before.name}", can change it. Save a copy instead.`);
  if (before && values.sharing && before.user_id !== ctx.actor.id)
    throw forbidden(`Only the person who made "${before.name}" can stop sharing it.`);
  if (values.sharing === "team" && !may(ctx.actor, "saved_view.share"))
    throw forbidden("Your role allows private reports only.");
  if (values.definition) checkDefinition(ctx, after.definition);
  return {};
}

export const customReports = defineResource<CustomReport>({
  entity: "custom_report",
  shape: CustomReport,
  derived: { user_name: sql`(${sql`select maker.name from users as maker where maker.id = ${table.user_id}`})` },
  filters: {
    sharing: choiceFilter("sharing", table.sharing, sharings),
    pinned: flagFilter("pinned", "Whether the caller has it on their dashboard.", (isSet, { actor }) => {
      const where = sql`${table.id} in (select ${pins.report_id} from ${pins} where ${pins.user_id} = ${actor.id})`;
      return isSet ? { where, column: table.id, isNarrow: true } : { where: sql`not ${where}` };
    }),
  },
  defaultSort: "name",
  settle,
});
