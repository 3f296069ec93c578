import { sql } from "drizzle-orm";
import { monthName } from "../../../db/model/report-months";
import { Report } from "../../../db/model/reports";
import { reportStatuses } from "../../../db/model/vocabulary";
import { reports as table } from "../../../db/schema/reports";
import { type Guard, type Occurrence, type RecordChange, withDetail } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { choiceFilter, dayFilter, textFilter } from "../../lib/filters";
import { conflict, invalid, type Problem } from "../../lib/problems";
import { type Draft, defineResource } from "../../lib/resource";

/** What the client reads, and so cannot change once it is sent. */
const shownFields = ["name", "sections", "commentary", "next_steps", "networks"] as const;

function alreadySent({ name }: Report): Problem {
  return conflict("report_sent", `"${name}" has been sent, so it stays as it is. Withdraw it to change it.`);
}

export function monthTaken({ client_name, month }: Report): Problem {
  const detail = `${client_name} already has a report for ${monthName(month)}.`;
  return conflict("report_exists", detail, { fields: { month: detail } });
}

function settleReport(_ctx: Ctx, { before, after, values }: Draft<Report>): Partial<Report> {
  if (before?.sent_at && after.sent_at && [...shownFields, "status"].some((field) => field in values))
    throw alreadySent(before);
  if (after.status === "sent" && !after.sent_at) throw invalid({ status: "Send the report to mark it as sent." });
  return {};
}

function onceAMonth({ before, after }: RecordChange<Report>): Guard[] {
  if (after.deleted_at || (before && !before.deleted_at)) return [];
  const holds = sql`(select count(*) from ${table}
    where ${table.client_id} = ${after.client_id} and ${table.month} = ${after.month} and ${table.deleted_at} is null) <= 1`;
  // A new report runs again, and then finds the one that came first.
  return [{ name: "one_report_a_month", holds, afterWrites: true, problem: before ? monthTaken(after) : undefined }];
}

export const reports = defineResource<Report>({
  entity: "report",
  shape: Report,
  filters: {
    status: choiceFilter("status", table.status, reportStatuses),
    month: textFilter("month", table.month),
    start_date: dayFilter("start_date", table.start_date),
  },
  sorts: { month: table.month },
  defaultSort: "-month",
  settle: settleReport,
  // An edit must not slip in while the report is being frozen.
  interdependent: [...shownFields, "status", "sent_at"],
  entails: (_ctx, changes) => ({ guards: changes.flatMap(onceAMonth) }),
});

/** A line of the report's history. `detail` is shown after the action. */
export function befellReport({ id, name, client_id }: Report, action: string, detail?: string): Occurrence {
  return { subject: { entity: "report", id, name, client_id, project_id: null }, action, changes: withDetail(detail) };
}
