import { Table2 } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../../ui/button";
import { type Measure, seriesColours } from "./measures";
import type { PlotProps } from "./plot";
import { FigureTable, type FigureTableProps } from "./table";

const Plot = lazy(() => import("./plot")) as <Row>(props: PlotProps<Row>) => ReactElement;

interface ChartProps<Row> extends FigureTableProps<Row>, Pick<PlotProps<Row>, "kind"> {
  /** The measures that are drawn, all of one unit. The table has them all. */
  series: readonly NoInfer<Measure<Row>>[];
  startsWithTable?: boolean;
}

/** Bars or lines over the rows, with the same numbers as a table below. */
export function Chart<Row>({ kind, series, startsWithTable = false, ...table }: ChartProps<Row>): ReactElement {
  const [hasTable, setHasTable] = useState(startsWithTable);
  return (
    <>
      <div className="flex items-center gap-4 pr-3 pl-4 text-muted text-xs">
        {series.map(({ label }, index) => (
          <span key={label} className="flex items-center gap-1.5">
            <span className="size-2.5 rounded-xs" style={{ background: seriesColours[index] }} />
            {label}
          </span>
        ))}
        <Button variant="quiet" icon={Table2} className="ml-auto" onPress={() => setHasTable(!hasTable)}>
          {hasTable ? "Hide table" : "Show table"}
        </Button>
      </div>
      <div className="h-56 px-2">
        <Suspense>
          <Plot kind={kind} rows={table.rows} nameOf={table.nameOf} series={series} />
        </Suspense>
      </div>
      {hasTable && <FigureTable {...table} />}
    </>
  );
}
