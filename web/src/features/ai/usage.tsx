import type { ReactElement } from "react";
import type { UsageGrouping, UsageRow } from "../../../../db/model/ai-requests";
import { addDays, daysBetween } from "../../../../db/model/days";
import { monthsOf, monthWithin, type Period, untilToday } from "../../../../db/model/periods";
import type { Params } from "../../data/http";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, monthName, units } from "../../kit/charts/measures";
import { ReportSection, Sections } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { type Report, useReport } from "../../kit/charts/use-report";
import { searchWith } from "../../kit/url-state";
import { formatCount, formatDay } from "../../ui/format";

type Row = Partial<UsageRow>;
type Figure = Exclude<keyof UsageRow, "key" | "name">;

const figures: Record<Figure, [label: string, narrowed?: Params]> = {
  request_count: ["Requests"],
  failed_count: ["Failed", { status: "failed" }],
  pasted_count: ["Pasted", { source: "pasted" }],
  input_tokens: ["Tokens in"],
  output_tokens: ["Tokens out"],
};
const figureNames = Object.keys(figures) as Figure[];

const mostDays = 62;

function useUsage(by: UsageGrouping, period: Period): Report<UsageRow> {
  return useReport(`/figures/ai-usage-by-${by}`, ["client"], { ...period });
}

function historyOf({ from, to }: Period, filters: Params = {}): string {
  return `/ai/history?${searchWith({ day_from: from, day_to: to, ...filters }, "")}`;
}

function measuresOf(names: Figure[], behind: (row: Row, narrowed?: Params) => string): Measure<Row>[] {
  return names.map((name) => ({
    label: figures[name][0],
    unit: units.count,
    value: (row) => row[name],
    behind: (row) => behind(row, figures[name][1]),
  }));
}

function totalOf(rows: UsageRow[]): Row {
  return Object.fromEntries(figureNames.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0)]));
}

function OverTime({ period, title, drawn }: { period: Period; title: string; drawn: Figure[] }): ReactElement {
  const soFar = untilToday(period, useToday());
  const by = daysBetween(period.from, period.to) < mostDays ? "day" : "month";
  const dayCount = Math.max(0, daysBetween(soFar.from, soFar.to) + 1);
  const keys =
    by === "day" ? Array.from({ length: dayCount }, (_, days) => addDays(period.from, days)) : monthsOf(soFar);
  const daysOf = ({ key }: Row): Period =>
    !key ? period : by === "day" ? { from: key, to: key } : monthWithin(key, period);
  const series = measuresOf(drawn, (row, narrowed) => historyOf(daysOf(row), narrowed));
  const nameOf = ({ key = "" }: Row): string =>
    by === "day" ? formatDay(key, { month: "short", day: "numeric" }) : monthName(key);
  const isTokens = drawn.includes("input_tokens");
  return (
    <ReportSection
      title={title}
      text={isTokens ? `As the provider counted them, by ${by}.` : `All requests and those that failed, by ${by}.`}
      report={useUsage(by, period)}
      empty={isTokens ? "No provider counted tokens in this period." : "No AI tool was used in this period."}
    >
      {({ items }) => {
        const [rows, total] = [keys.map((key) => items.find((item) => item.key === key) ?? { key }), totalOf(items)];
        const heading = by === "day" ? "Day" : "Month";
        return (
          drawn.some((name) => total[name]) && (
            <Chart<Row> kind="bars" by={heading} {...{ rows, series, total, nameOf }} measures={series} />
          )
        );
      }}
    </ReportSection>
  );
}

interface BreakdownProps {
  period: Period;
  by: UsageGrouping;
  heading: string;
  /** The history's filter for a row. */
  filter: string;
  text: string;
}

function Breakdown({ period, by, heading, filter, text }: BreakdownProps): ReactElement {
  const shown: Figure[] = by === "error" ? ["request_count"] : ["request_count", "input_tokens", "output_tokens"];
  const measures = measuresOf(shown, (row, narrowed) => historyOf(period, { [filter]: row.key, ...narrowed }));
  return (
    <ReportSection
      title={`By ${heading.toLowerCase()}`}
      text={text}
      report={useUsage(by, period)}
      empty={by === "error" ? "No request failed in this period." : "No AI tool was used in this period."}
    >
      {({ items }) =>
        items.length > 0 && (
          <FigureTable<Row>
            by={heading}
            rows={items}
            nameOf={({ name = "" }) => name}
            measures={measures}
            bar={measures[0]}
            shortened={8}
          />
        )
      }
    </ReportSection>
  );
}

export function Usage({ period, periodName }: { period: Period; periodName: string }): ReactElement {
  const items = useUsage("tool", period).query.data?.items;
  const total = items && totalOf(items);
  return (
    <>
      <Tiles label="Totals">
        {figureNames.map((name) => (
          <Tile
            key={name}
            label={figures[name][0]}
            value={total && formatCount(total[name] ?? 0)}
            note={periodName}
            behind={historyOf(period, figures[name][1])}
          />
        ))}
      </Tiles>
      <Sections>
        <OverTime period={period} title="Requests" drawn={["request_count", "failed_count"]} />
        <OverTime period={period} title="Tokens" drawn={["input_tokens", "output_tokens"]} />
        <Breakdown period={period} by="tool" heading="Tool" filter="tool" text="Which tools are used." />
        <Breakdown
          period={period}
          by="client"
          heading="Client"
          filter="client_id"
          text="Whose work the requests were for."
        />
        <Breakdown period={period} by="member" heading="Member" filter="user_id" text="Who made the requests." />
        <Breakdown period={period} by="source" heading="Source" filter="source" text="A provider, or a pasted reply." />
        <Breakdown period={period} by="error" heading="Error" filter="error_code" text="Why requests failed." />
      </Sections>
    </>
  );
}
