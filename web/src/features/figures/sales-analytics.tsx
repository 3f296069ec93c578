import { Funnel as FunnelIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { dealsBehind } from "../../../../db/model/figure-links";
import { useHasAtLeast } from "../../data/has-at-least";
import { ChoiceBar, useCurrency, usePeriod } from "../../kit/charts/choices";
import { units } from "../../kit/charts/measures";
import { Sections } from "../../kit/charts/section";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { totalIn } from "../../kit/charts/use-report";
import { PageBody } from "../../kit/page";
import { buttonClass } from "../../ui/button";
import { counted, formatAmount, formatCount } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { folded, winRateOf } from "./deal-measures";
import { Forecast } from "./forecast";
import { LostReasons, SalesBy, WonAndLost } from "./outcomes";
import { Funnel, TimeInStage } from "./stages";
import { type Scope, useFigures } from "./use-figures";

function SalesTiles({ period, currency, periodName }: Scope & { periodName: string }): ReactElement {
  const months = useFigures("sales-by-month", period).query.data;
  const forecast = useFigures("forecast").query.data;
  const past = months && folded(months.totals, currency);
  const open = forecast && totalIn(currency, forecast);
  const rate = past && winRateOf(past);
  return (
    <Tiles label="Key figures">
      <Tile
        label="New deals"
        value={past && formatCount(past.new_count ?? 0)}
        note={periodName}
        behind={dealsBehind.opened(period)}
      />
      <Tile
        label="Win rate"
        value={past && (rate ? units.percent.format(Number(rate)) : "–")}
        note={`${formatCount(past?.won_count ?? 0)} won, ${formatCount(past?.lost_count ?? 0)} lost`}
        behind={dealsBehind.closed("won,lost", period)}
      />
      <Tile
        label="Won value"
        value={past && formatAmount(past.won_value ?? 0, currency)}
        note={periodName}
        behind={dealsBehind.closed("won", period, { currency })}
      />
      <Tile
        label="Weighted pipeline"
        value={open && formatAmount(open.weighted_value ?? 0, currency)}
        note={`${counted(open?.open_count ?? 0, "open deal")} worth ${formatAmount(open?.open_value ?? 0, currency)}`}
        behind={dealsBehind.open({ currency })}
      />
    </Tiles>
  );
}

export function SalesAnalytics(): ReactElement {
  const { period, name, picker } = usePeriod("12-months");
  const { currency, tabs } = useCurrency(
    useFigures("sales-by-month", period).query.data?.totals,
    useFigures("forecast").query.data?.totals,
  );
  const scope = { period, currency };
  if (useHasAtLeast("deal", 1) === false) {
    return (
      <EmptyState
        icon={FunnelIcon}
        title="No deals to measure yet"
        text="The funnel, win rate and forecast fill in as leads move through the pipeline."
      >
        <Link to="/business-development/leads" className={`${buttonClass("primary")} px-2.5`}>
          Go to leads
        </Link>
      </EmptyState>
    );
  }
  return (
    <>
      <ChoiceBar>
        {picker}
        {tabs}
      </ChoiceBar>
      <PageBody>
        <SalesTiles {...scope} periodName={name} />
        <Sections>
          <Funnel {...scope} />
          <TimeInStage {...scope} />
          <WonAndLost {...scope} />
          <Forecast {...scope} />
          <SalesBy group="source" {...scope} />
          <SalesBy group="owner" {...scope} />
          <LostReasons {...scope} />
        </Sections>
      </PageBody>
    </>
  );
}
