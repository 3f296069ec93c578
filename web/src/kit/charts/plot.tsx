// The only module that imports Recharts, so that it loads with the first chart.
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { Bar, CartesianGrid, ComposedChart, Line, Rectangle, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { hrefOf, type Measure, numberOf, seriesColours } from "./measures";

export interface PlotProps<Row> {
  kind: "bars" | "lines";
  rows: readonly Row[];
  nameOf: (row: Row) => string;
  series: readonly Measure<Row>[];
}

const manyDots = 60;

const tick = { fill: "var(--color-muted)", fontSize: 12 };

export default function Plot<Row>({ kind, rows, nameOf, series }: PlotProps<Row>): ReactElement {
  const unit = series[0]?.unit;
  const dotRadius = rows.length > manyDots ? 1.5 : 3.5;
  const textOf = (measure: Measure<Row>, row: Row): string =>
    measure.value(row) === null ? "–" : measure.unit.format(numberOf(measure, row) ?? 0);

  const linked = (measure: Measure<Row>, row: Row | undefined, mark: ReactElement): ReactElement => {
    const behind = row && numberOf(measure, row) && measure.behind?.(row);
    if (!row || !behind) return mark;
    const figure = `${nameOf(row)} · ${measure.label}`;
    return (
      <Link to={hrefOf(behind, figure)} aria-label={`${figure}: ${textOf(measure, row)}`} className="hover:opacity-80">
        {mark}
      </Link>
    );
  };

  const numbers = (row: Row | undefined): ReactNode =>
    row && (
      <div className="floating px-2.5 py-1.5 text-xs">
        <p className="font-medium">{nameOf(row)}</p>
        {series.map((measure) => (
          <p key={measure.label} className="flex justify-between gap-4 tabular-nums">
            <span className="text-muted">{measure.label}</span>
            {textOf(measure, row)}
          </p>
        ))}
      </div>
    );

  const drawn = (measure: Measure<Row>, place: number): ReactElement => {
    const colour = seriesColours[place];
    const shared = {
      name: measure.label,
      // An average of nothing is a gap, and no zero.
      dataKey: (row: Row) => (measure.value(row) === null ? null : (numberOf(measure, row) ?? 0)),
      isAnimationActive: false,
    };
    return kind === "bars" ? (
      <Bar
        key={measure.label}
        {...shared}
        maxBarSize={32}
        shape={({ x, y, width, height, payload }) =>
          linked(measure, payload, <Rectangle {...{ x, y, width, height }} radius={[2, 2, 0, 0]} fill={colour} />)
        }
      />
    ) : (
      <Line
        key={measure.label}
        {...shared}
        stroke={colour}
        strokeWidth={2}
        activeDot={false}
        dot={({ cx, cy, payload }) =>
          linked(
            measure,
            payload,
            <circle
              {...{ cx, cy }}
              r={measure.value(payload) === null ? 0 : dotRadius}
              fill={colour}
              stroke="transparent"
              strokeWidth={16}
            />,
          )
        }
      />
    );
  };

  // Each bar and dot is a link that says its value, which serves the keyboard better than Recharts' own layer.
  return (
    <ComposedChart responsive accessibilityLayer={false} data={rows} barGap={2} width="100%" height="100%">
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        dataKey={nameOf}
        scale="band"
        tick={tick}
        tickLine={false}
        axisLine={false}
        interval="equidistantPreserveEnd"
      />
      <YAxis
        width="auto"
        tick={tick}
        tickLine={false}
        axisLine={false}
        allowDecimals={false}
        tickFormatter={unit?.short ?? unit?.format}
      />
      <ReferenceLine y={0} ifOverflow="extendDomain" stroke="var(--color-edge)" />
      <Tooltip isAnimationActive={false} cursor={false} content={({ payload }) => numbers(payload[0]?.payload)} />
      {series.map(drawn)}
    </ComposedChart>
  );
}
