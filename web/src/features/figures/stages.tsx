import type { ReactElement } from "react";
import { dealsBehind } from "../../../../db/model/figure-links";
import type { FigureRow } from "../../../../db/model/figures";
import { dealPhases, dealStatuses } from "../../../../db/model/vocabulary";
import { type Measure, units } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { type Scope, useFigures } from "./use-figures";

const stepNames = { ...dealPhases, ...dealStatuses };

export function Funnel({ period }: Scope): ReactElement {
  const reached: Measure<FigureRow<"funnel">> = {
    label: "Reached",
    unit: units.count,
    value: (row) => row.count,
    behind: (row) => dealsBehind.funnelStep(row.step, period),
  };
  return (
    <ReportSection
      title="Funnel"
      text="How far the deals that were opened in the period have come."
      report={useFigures("funnel", period)}
      empty="No deal was opened in this period."
    >
      {({ items }) =>
        items.some(({ count }) => count) && (
          <FigureTable
            by="Stage"
            rows={items}
            nameOf={(row) => stepNames[row.step]}
            bar={reached}
            measures={[
              reached,
              { ...reached, label: "Of stage before", unit: units.percent, value: (row) => row.conversion_rate },
              { ...reached, label: "Of all", unit: units.percent, value: (row) => row.overall_rate },
            ]}
          />
        )
      }
    </ReportSection>
  );
}

type Stay = Measure<FigureRow<"time-in-stage">>;

export function TimeInStage({ period }: Scope): ReactElement {
  const left: Stay["behind"] = (row) => dealsBehind.opened(period, { left_phase: row.phase });
  const staying: Stay["behind"] = (row) => dealsBehind.open({ phase: row.phase });
  const average: Stay = { label: "Average stay", unit: units.days, value: (row) => row.average_days, behind: left };
  return (
    <ReportSection
      title="Time in stage"
      text="How long the period's deals stayed, and how long today's open ones have waited."
      report={useFigures("time-in-stage", period)}
      empty="No deal of this period has left a stage, and none is open."
    >
      {({ items }) =>
        items.some((row) => row.left_count || row.open_count) && (
          <FigureTable
            by="Stage"
            rows={items}
            nameOf={(row) => dealPhases[row.phase]}
            measures={[
              { label: "Left it", unit: units.count, value: (row) => row.left_count, behind: left },
              average,
              { label: "In it now", unit: units.count, value: (row) => row.open_count, behind: staying },
              { label: "Average so far", unit: units.days, value: (row) => row.open_average_days, behind: staying },
            ]}
          />
        )
      }
    </ReportSection>
  );
}
