import type { ReactElement } from "react";
import type { FigureName } from "../../../../db/model/figures";
import { may, type Permission } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { ChoiceBar, useCurrency, usePeriod } from "../../kit/charts/choices";
import { PageBody } from "../../kit/page";
import { useViewTabs } from "../../kit/view-tabs";
import { Ageing } from "./ageing";
import { Margin } from "./margin";
import { RecurringRevenue } from "./recurring";
import { RevenueBy, RevenueByMonth } from "./revenue";
import { Tax } from "./tax";
import { type Scope, useFigures } from "./use-figures";

interface View {
  label: string;
  /** Its currencies are those that the switch offers. */
  report: FigureName;
  needs?: Permission;
  Body: (scope: Scope) => ReactElement;
}

const revenue: View = { label: "Revenue", report: "revenue-by-month", Body: RevenueByMonth };

const views: Record<string, View> = {
  revenue,
  clients: {
    label: "By client",
    report: "revenue-by-client",
    Body: (scope) => <RevenueBy group="client" {...scope} />,
  },
  services: {
    label: "By service",
    report: "revenue-by-service",
    Body: (scope) => (
      <>
        <RevenueBy group="service" {...scope} />
        <RevenueBy group="package" {...scope} />
      </>
    ),
  },
  ageing: { label: "Ageing", report: "ageing", Body: Ageing },
  tax: { label: "Tax", report: "tax", Body: Tax },
  recurring: { label: "Recurring revenue", report: "recurring-revenue", Body: RecurringRevenue },
  margin: { label: "Margin", report: "margin-by-client", needs: "cost.manage", Body: Margin },
};

export function FinanceReports(): ReactElement {
  const me = useMe();
  const allowed = Object.entries(views).filter(([, { needs }]) => !needs || may(me, needs));
  const { view, tabs } = useViewTabs(Object.fromEntries(allowed), "revenue");
  return (
    <>
      <ChoiceBar>{tabs}</ChoiceBar>
      <ReportView key={view} {...(views[view] ?? revenue)} />
    </>
  );
}

function ReportView({ report, Body }: View): ReactElement {
  const { period, picker } = usePeriod("12-months");
  const hasPeriod = report !== "ageing";
  const { currency, tabs } = useCurrency(useFigures(report, hasPeriod ? period : undefined).query.data?.totals);
  return (
    <>
      <ChoiceBar>
        {hasPeriod && picker}
        {report !== "margin-by-client" && tabs}
      </ChoiceBar>
      <PageBody>
        <Body period={period} currency={currency} />
      </PageBody>
    </>
  );
}
