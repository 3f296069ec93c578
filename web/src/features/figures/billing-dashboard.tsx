import type { ReactElement } from "react";
import { invoicesBehind, paymentsBehind, retainersBehind } from "../../../../db/model/figure-links";
import { namedPeriods } from "../../../../db/model/periods";
import { useToday } from "../../data/me";
import { ChoiceBar, useCurrency, usePeriod } from "../../kit/charts/choices";
import { Sections } from "../../kit/charts/section";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { totalIn } from "../../kit/charts/use-report";
import { PageBody } from "../../kit/page";
import { counted, formatAmount } from "../../ui/format";
import { Ageing } from "./ageing";
import { BillingSteps } from "./billing-steps";
import { CashFlow } from "./cash-flow";
import { ReadyToBill } from "./ready-to-bill";
import { RecurringRevenue } from "./recurring";
import { useFigures } from "./use-figures";

export function BillingDashboard(): ReactElement {
  const today = useToday();
  const { period, name, picker } = usePeriod("12-months");
  const recurring = useFigures("recurring-revenue", namedPeriods["12-months"].on(today)).query.data;
  const billing = useFigures("billing", period).query.data;
  const ageing = useFigures("ageing").query.data;
  const ready = useFigures("ready-to-bill").query.data;
  const { currency, tabs } = useCurrency(recurring?.totals, billing?.totals, ageing?.totals, ready?.totals);

  const amount = (value = 0): string => formatAmount(value, currency);
  const billed = billing && totalIn(currency, billing);
  const owed = ageing && totalIn(currency, ageing);
  const scope = { period, currency };
  return (
    <>
      <ChoiceBar>
        {picker}
        {tabs}
      </ChoiceBar>
      <PageBody>
        <BillingSteps />
        <Tiles label="Key figures">
          <Tile
            label="Recurring revenue"
            value={recurring && amount(totalIn(currency, recurring).closing)}
            note="A month, as of today"
            behind={retainersBehind("closing", { from: today, to: today }, currency)}
          />
          <Tile
            label="Invoiced"
            value={billed && amount(billed.invoiced)}
            note={name}
            behind={invoicesBehind.issued(period, { currency })}
          />
          <Tile
            label="Collected"
            value={billed && amount(billed.collected)}
            note={name}
            behind={paymentsBehind(period, currency)}
          />
          <Tile
            label="Outstanding"
            value={owed && amount(owed.outstanding)}
            note={`${counted(owed?.outstanding_count ?? 0, "invoice")}, as of today`}
            behind={invoicesBehind.owed("outstanding", { currency }, today)}
          />
          <Tile
            label="Overdue"
            value={owed && amount(owed.overdue)}
            note={`${counted(owed?.overdue_count ?? 0, "invoice")}, as of today`}
            behind={invoicesBehind.owed("overdue", { currency }, today)}
            isAlarming={Boolean(owed?.overdue)}
          />
        </Tiles>
        <Sections>
          <ReadyToBill {...scope} />
          <Ageing {...scope} isBrief />
          <CashFlow {...scope} />
          <RecurringRevenue {...scope} isBrief />
        </Sections>
      </PageBody>
    </>
  );
}
