import type { ReactElement } from "react";
import { addDays, daysBetween } from "../../../../db/model/days";
import { monthsOf, monthWithin, type Period, untilToday } from "../../../../db/model/periods";
import type { ActivityRow } from "../../../../db/model/usage";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, monthName, units } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { useReport } from "../../kit/charts/use-report";
import { formatDay } from "../../ui/format";
import { listHref } from "./usage-links";
import { nameOf, usageTopic } from "./usage-words";

const mostDaysDrawn = 93;

/** Each day of a short period, or each month of a long one, also those in which nothing happened. */
function useSpans(period: Period): {
  by: "day" | "month";
  spans: { key: string; name: string; days: Period }[];
} {
  const past = untilToday(period, useToday());
  const length = Math.max(0, daysBetween(past.from, past.to) + 1);
  if (length > mostDaysDrawn)
    return {
      by: "month",
      spans: monthsOf(past).map((key) => ({ key, name: monthName(key), days: monthWithin(key, period) })),
    };
  const days = Array.from({ length }, (_, index) => addDays(past.from, index));
  return {
    by: "day",
    spans: days.map((key) => ({
      key,
      name: formatDay(key, { month: "short", day: "numeric" }),
      days: { from: key, to: key },
    })),
  };
}

export function OverTime({ period }: { period: Period }): ReactElement {
  const { by, spans } = useSpans(period);
  const report = useReport<ActivityRow>(`/figures/usage-by-${by}`, [usageTopic], { ...period });
  type Line = Partial<ActivityRow> & (typeof spans)[number];
  const measure = (label: string, value: Measure<Line>["value"], actor?: string): Measure<Line> => ({
    label,
    unit: units.count,
    value,
    behind: ({ name, days }) => listHref("changes", actor ? `Automation, ${name}` : name, { ...days, actor }),
  });
  const people = measure("Active people", (row) => row.people_count ?? 0);
  const changes = measure("All changes", (row) => row.change_count ?? 0);
  const automated = measure("By Automation", (row) => row.automated_count ?? 0, "automation");
  const chart =
    (series: Measure<Line>[]) =>
    ({ items }: { items: ActivityRow[] }): ReactElement | false =>
      items.length > 0 && (
        <Chart<Line>
          kind="bars"
          by={by === "day" ? "Day" : "Month"}
          rows={spans.map((span) => ({ ...items.find(({ key }) => key === span.key), ...span }))}
          {...{ series, nameOf }}
          measures={series}
        />
      );
  return (
    <>
      <ReportSection
        title="Active people"
        text={`Members who signed in or changed something, by ${by} in the workspace's time zone.`}
        report={report}
        empty="Nobody was active in this period."
      >
        {chart([people])}
      </ReportSection>
      <ReportSection
        title="Changes"
        text={`Entries in the histories of all records, by ${by}.`}
        report={report}
        empty="Nothing changed in this period."
      >
        {chart([changes, automated])}
      </ReportSection>
    </>
  );
}
