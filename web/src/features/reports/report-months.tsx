import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CalendarRange, ChevronLeft, ChevronRight, Plus, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { isDay } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { monthOf } from "../../../../db/model/periods";
import type { ReportMonth, ReportMonths } from "../../../../db/model/report-documents";
import { monthName, shiftMonth } from "../../../../db/model/report-months";
import { reportLimits } from "../../../../db/model/report-vocabulary";
import { reportStatuses } from "../../../../db/model/vocabulary";
import { refresh } from "../../data/cache";
import { answerOf, get } from "../../data/http";
import { useToday } from "../../data/me";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { ChoiceMark } from "../../kit/fields/marks";
import { useUrlParams } from "../../kit/url-state";
import { buttonClass, IconButton } from "../../ui/button";
import { counted, formatDay } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { reportsApi } from "./report-api";

type Row = ReportMonths["items"][number];

function Cell({ row: { client_id, client_name }, cell }: { row: Row; cell: ReportMonth }): ReactElement {
  const { month, report, due_on, is_missing } = cell;
  const navigate = useNavigate();
  if (report)
    return (
      <Link to={entities.report.href(report.id)} className={`${buttonClass("quiet")} !text-ink px-2.5 font-normal`}>
        <ChoiceMark value={report.status} />
        {reportStatuses[report.status]}
      </Link>
    );
  const draft = async (): Promise<void> => {
    const { id } = await answerOf(reportsApi["find-or-draft"].$post({ json: { client_id, month } }));
    refresh("report");
    await navigate(entities.report.href(id));
  };
  const words = is_missing
    ? "Missing"
    : due_on
      ? `Due ${formatDay(due_on, { month: "short", day: "numeric" })}`
      : "Start";
  return (
    <ActionButton
      variant="quiet"
      icon={is_missing ? TriangleAlert : Plus}
      aria-label={`${words}: ${monthName(month)} report for ${client_name}`}
      className={clsx(is_missing ? "!text-danger" : "font-normal", !due_on && "on-hover")}
      action={draft}
    >
      {words}
    </ActionButton>
  );
}

function Grid({ months, rows }: { months: string[]; rows: Row[] }): ReactElement {
  // The latest month comes first, so that a phone shows it without scrolling.
  return (
    <div className="relative min-h-0 grow basis-0 overflow-auto">
      <table aria-label="Reports by client and month" className="w-full border-separate border-spacing-0 text-left">
        <thead className="sticky top-0 z-20 bg-surface text-muted text-xs">
          <tr className="h-8 *:whitespace-nowrap *:border-b *:font-medium">
            <th className="sticky left-0 bg-surface px-4">Client</th>
            {months.toReversed().map((month) => (
              <th key={month} className="min-w-32 px-2.5">
                {monthName(month)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.client_id} className="h-9 *:border-b">
              <th scope="row" className="sticky left-0 z-10 max-w-36 truncate bg-surface px-4 font-medium md:max-w-64">
                <Link to={entities.client.href(row.client_id)} className="hover:underline">
                  {row.client_name}
                </Link>
              </th>
              {row.months.toReversed().map((cell) => (
                <td key={cell.month} className="group">
                  <Cell row={row} cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function missingIn({ months }: Row): number {
  return months.filter(({ is_missing }) => is_missing).length;
}

function Rows({ table, onlyMissing }: { table: ReportMonths; onlyMissing: boolean }): ReactNode {
  const rows = onlyMissing ? table.items.filter(missingIn) : table.items;
  if (rows.length)
    return (
      <>
        <Grid months={table.months} rows={rows} />
        {table.has_more && (
          <p className="border-t px-4 py-2 text-muted">The first {reportLimits.clients} clients are shown.</p>
        )}
      </>
    );
  return table.items.length ? (
    <EmptyState
      icon={CalendarRange}
      title="No report is missing"
      text="Each retainer's month has one, or has yet to reach day 28."
    />
  ) : (
    <EmptyState
      icon={CalendarRange}
      title="No active clients"
      text="Onboard a client, and each of its months shows here."
    >
      <Link to="/clients" className={`${buttonClass()} px-2.5`}>
        Open clients
      </Link>
    </EmptyState>
  );
}

/** Clients by month. */
export function ReportMonthTable(): ReactElement {
  const [url, setUrl] = useUrlParams();
  const thisMonth = monthOf(useToday());
  const asked = url.get("to") ?? "";
  const to = isDay(`${asked}-01`) && asked < thisMonth ? asked : thisMonth;
  const onlyMissing = url.get("missing") === "true";
  const query = useQuery({
    queryKey: [["report", "client"], "report months", to],
    queryFn: ({ signal }) => get<ReportMonths>("/reports/months", { to }, signal),
    placeholderData: keepPreviousData,
  });
  const missing = query.data?.items.reduce((sum, row) => sum + missingIn(row), 0);
  const turn = (pages: number): void => setUrl({ to: shiftMonth(to, pages * reportLimits.months) });
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-3 py-1.5">
        <div className="flex grow items-center">
          <IconButton label="Earlier months" icon={ChevronLeft} onPress={() => turn(-1)} />
          <IconButton label="Later months" icon={ChevronRight} isDisabled={to === thisMonth} onPress={() => turn(1)} />
          <p role="status" className={clsx("px-2", missing ? "font-medium text-danger" : "text-muted")}>
            {missing !== undefined && (missing ? `${counted(missing, "report")} missing` : "None missing")}
          </p>
        </div>
        <label className="flex min-h-control items-center gap-2 pr-1">
          <input
            type="checkbox"
            checked={onlyMissing}
            onChange={() => setUrl({ missing: onlyMissing ? undefined : "true" })}
          />
          Only missing
        </label>
      </div>
      <WhenLoaded query={query} what="reports">
        {(table) => <Rows table={table} onlyMissing={onlyMissing} />}
      </WhenLoaded>
    </>
  );
}
