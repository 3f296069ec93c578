import { type ReactElement, useMemo } from "react";
import type { Day } from "../../../../db/model/days";
import type { EntityName } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { useMe } from "../../data/me";
import { SkeletonRows } from "../../ui/states";
import { placeholderFor } from "../collection/parts";
import { useParamTabs } from "../view-tabs";
import { Chart, type ChartLook } from "./chart";
import { PeriodBar, useShownDay } from "./period-bar";
import { periodAround, ticksOf, zooms } from "./scale";
import { type Spanned, spanText } from "./spans";
import { type SpanViewProps, useSpans } from "./use-spans";

/** Each row keeps the place that it first had in this view, so that it does not jump away from a drag. */
function useSteadyOrder<Item extends BaseRecord>(items: Spanned<Item>[], viewKey: string): Spanned<Item>[] {
  const { places } = useMemo(() => ({ viewKey, places: new Map<string, string>() }), [viewKey]);
  return useMemo(() => {
    for (const { record, span } of items) if (!places.has(record.id)) places.set(record.id, `${span.to} ${record.id}`);
    const placeOf = ({ record }: Spanned<Item>): string => places.get(record.id) ?? "";
    return items.toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  }, [items, places]);
}

interface TimelineProps<Entity extends EntityName> extends SpanViewProps<Entity>, ChartLook<Entity> {
  /** Shown while the address names no day; today by default. */
  firstDay?: Day;
  empty: ReactElement;
}

/** Records as bars over a period that `?date=` and `?zoom=` choose. `sort` must order them by their last day. */
export function Timeline<Entity extends EntityName>(props: TimelineProps<Entity>): ReactElement {
  const { of, empty } = props;
  const { today, week_start } = useMe().workspace;
  const { chosen, tabs } = useParamTabs({ param: "zoom", label: "Zoom", choices: zooms, first: "days" });
  const zoom = zooms[chosen];
  const day = useShownDay(props.firstDay ?? today);
  const period = useMemo(() => periodAround(day, zoom, week_start), [day, zoom, week_start]);
  const ticks = useMemo(() => ticksOf(period, zoom), [period, zoom]);
  const { grouped, items, countText, loadMore, saveMove } = useSpans(props, period);
  const viewKey = JSON.stringify([of.params, period]);
  const rows = useSteadyOrder(items, viewKey);

  return (
    <>
      <PeriodBar
        title={spanText(period)}
        unit="period"
        dayAfter={(steps) => zoom.unit.add(day, (steps * zoom.count) / 2)}
      >
        {tabs}
      </PeriodBar>
      {placeholderFor({ of, grouped, empty, skeleton: <SkeletonRows /> }) ?? (
        <>
          <Chart {...props} {...{ rows, period, ticks, loadMore, saveMove }} leastDayWidth={zoom.leastDayWidth} />
          <p className="border-t px-4 py-1.5 text-muted text-xs">{countText} with a date in this period</p>
        </>
      )}
    </>
  );
}
