import { Info, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import type { Subscription } from "../../../db/model/subscriptions";
import { Billing } from "../features/retainers/billing";
import { MonthlyTasks } from "../features/retainers/monthly-tasks";
import { Months, ThisMonthPart } from "../features/retainers/months";
import { Prompts } from "../features/retainers/prompts";
import { retainerKind } from "../features/retainers/retainer-fields";
import { Terms } from "../features/retainers/terms";
import { Conversation } from "../kit/record/conversation";
import { Properties, TextSection } from "../kit/record/properties";
import { RecordPage } from "../kit/record/record-page";
import { useViewTabs } from "../kit/view-tabs";

const views = { overview: { label: "Overview", icon: Info }, tasks: { label: "Tasks and owners", icon: ListChecks } };

const properties = [
  "status",
  "price",
  "currency",
  "interval",
  "prorate_first_period",
  "start_date",
  "bill_from",
  "work_from",
  "lead_days",
  "carry_over",
];

function RetainerViews({ retainer }: { retainer: Subscription }): ReactElement {
  const { view, tabs } = useViewTabs(views, "overview");
  return (
    <div className="flex min-h-0 grow basis-0 max-lg:flex-col max-lg:overflow-y-auto">
      <div className="relative min-w-0 pb-4 max-lg:shrink-0 lg:grow lg:overflow-y-auto">
        <div className="border-b px-3 py-1.5">{tabs}</div>
        <Prompts retainer={retainer} />
        {view === "tasks" ? (
          <MonthlyTasks retainer={retainer} />
        ) : (
          <>
            <ThisMonthPart retainer={retainer} />
            <Terms retainer={retainer} />
            <Months retainer={retainer} />
            <Billing retainer={retainer} />
          </>
        )}
      </div>
      <section
        aria-label="About the retainer"
        className="relative shrink-0 pt-2 max-lg:border-t lg:w-88 lg:overflow-y-auto lg:border-l"
      >
        <h2 className="grid h-control grid-cols-[7rem_minmax(0,1fr)] items-center px-5">
          <span className="text-muted">Client</span>
          <Link to={entities.client.href(retainer.client_id)} className="link truncate">
            {retainer.client_name}
          </Link>
        </h2>
        <Properties kind={retainerKind} record={retainer} names={properties} />
        <TextSection kind={retainerKind} record={retainer} name="notes" />
        <Conversation kind={retainerKind} record={retainer} />
      </section>
    </div>
  );
}

export function SubscriptionPage(): ReactElement {
  return <RecordPage kind={retainerKind}>{(retainer) => <RetainerViews retainer={retainer} />}</RecordPage>;
}
