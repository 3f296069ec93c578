import { Columns3, Table2, Users } from "lucide-react";
import type { ReactElement } from "react";
import type { DealPhase } from "../../../db/model/vocabulary";
import { dealKind } from "../features/sales/deal-fields";
import { DealCardDetails, QuietMark } from "../features/sales/deal-marks";
import { NewDealButton, NoDeals } from "../features/sales/deal-views";
import { Board } from "../kit/board/board";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { useViewTabs } from "../kit/view-tabs";
import { DealPeek } from "./deal-peek";

const views = {
  table: { label: "Table", icon: Table2 },
  board: { label: "Board", icon: Columns3 },
  owners: { label: "By owner", icon: Users },
};
const bulk = ["phase", "owner_id", "source"];

function PhasePage({ title, phase }: { title: string; phase: DealPhase }): ReactElement {
  const { view, tabs } = useViewTabs(views, "table");
  // The board's columns are the statuses.
  const deals = useCollection(dealKind, {
    fixed: { phase },
    defaults: { sort: "-created_at", status: view === "board" ? undefined : "open" },
  });
  const empty = <NoDeals phase={phase} />;
  return (
    <Page title={title} actions={<NewDealButton phase={phase} isMain />}>
      <ViewBar of={deals} leading={tabs}>
        {view === "table" && <DisplayMenu of={deals} />}
      </ViewBar>
      {view === "table" ? (
        <Table
          of={deals}
          columns={[
            "name",
            "value",
            "owner_id",
            "source",
            "probability",
            "expected_close_date",
            "package_ids",
            "next_step",
          ]}
          bulk={bulk}
          Trailing={QuietMark}
          empty={empty}
        />
      ) : (
        <Board
          key={view}
          of={deals}
          by={view === "board" ? "status" : "owner_id"}
          sort="-opened_date"
          Details={DealCardDetails}
          empty={empty}
        />
      )}
      <DealPeek />
    </Page>
  );
}

export function LeadsPage(): ReactElement {
  return <PhasePage title="Leads" phase="lead" />;
}

export function ProspectsPage(): ReactElement {
  return <PhasePage title="Prospects" phase="prospect" />;
}

export function OpportunitiesPage(): ReactElement {
  return <PhasePage title="Opportunities" phase="opportunity" />;
}

export function DealsPage(): ReactElement {
  return <PhasePage title="Deals" phase="deal" />;
}

export function AllDealsPage(): ReactElement {
  const deals = useCollection(dealKind, { defaults: { sort: "-opened_date" } });
  const { status } = deals.params;
  const ending =
    status === "open" ? ["expected_close_date"] : status === "lost" ? ["closed_date", "lost_reason"] : ["closed_date"];
  return (
    <Page
      title="All Deals"
      parent={{ label: "Pipeline", to: "/business-development" }}
      actions={<NewDealButton phase="lead" isMain />}
    >
      <ViewBar of={deals}>
        <DisplayMenu of={deals} />
      </ViewBar>
      <Table
        of={deals}
        columns={["name", "status", "phase", "value", "owner_id", "source", "probability", "opened_date", ...ending]}
        bulk={bulk}
        Trailing={QuietMark}
        empty={<NoDeals title="No deals yet" />}
      />
      <DealPeek />
    </Page>
  );
}
