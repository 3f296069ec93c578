import { Table2 } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { DueNext, GoneQuiet } from "../features/sales/attention";
import { dealKind } from "../features/sales/deal-fields";
import { NewDealButton, PipelineBoard } from "../features/sales/deal-views";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { Page } from "../kit/page";
import { useViewTabs } from "../kit/view-tabs";
import { buttonClass } from "../ui/button";
import { useIsPhone } from "../ui/hooks";
import { DealPeek } from "./deal-peek";

// A phone has room for one of them at a time.
const parts = { board: { label: "Board" }, due: { label: "Due next" }, quiet: { label: "Gone quiet" } };

export function PipelinePage(): ReactElement {
  const deals = useCollection(dealKind, { fixed: { status: "open" } });
  const { view, tabs } = useViewTabs(parts, "board");
  const isPhone = useIsPhone();
  const shown = {
    board: <PipelineBoard of={deals} />,
    due: <DueNext params={deals.params} />,
    quiet: <GoneQuiet params={deals.params} />,
  };
  const actions = (
    <>
      <Link to="/business-development/all" className={`${buttonClass("quiet")} min-w-control md:px-2.5`}>
        <Table2 />
        <span className="max-md:sr-only">All deals</span>
      </Link>
      <NewDealButton phase="lead" isMain />
    </>
  );
  return (
    <Page title="Pipeline Overview" actions={actions}>
      <ViewBar of={deals} leading={isPhone && <div className="basis-full">{tabs}</div>} />
      {isPhone ? (
        shown[view]
      ) : (
        <>
          <div className="flex h-40 shrink-0 divide-x border-b">
            {shown.due}
            {shown.quiet}
          </div>
          {shown.board}
        </>
      )}
      <DealPeek />
    </Page>
  );
}
