import { Repeat } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import { ConcernBar } from "../features/retainers/concerns";
import { openNewRetainer, retainerKind } from "../features/retainers/retainer-fields";
import { useFigureShares } from "../kit/collection/figure-shares";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { ImportLink } from "../kit/import-link";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { EmptyState } from "../ui/states";

export function SubscriptionsPage(): ReactElement {
  const navigate = useNavigate();
  const retainers = useCollection(retainerKind, { defaults: { sort: "name" } });
  const shares = useFigureShares(retainers);
  return (
    <Page title="Retainers" actions={<CreateButton entity="subscription" onPress={openNewRetainer} />}>
      <ViewBar of={retainers}>
        <DisplayMenu of={retainers} />
      </ViewBar>
      {shares.total || <ConcernBar of={retainers} />}
      <Table
        of={shares.of}
        columns={[
          "name",
          "status",
          ...shares.columns,
          "price",
          "concern",
          "this_month",
          "next_invoice_date",
          "next_work_date",
        ]}
        bulk={["end_date", "carry_over"]}
        onOpen={(id) => navigate(entities.subscription.href(id))}
        empty={
          <EmptyState
            icon={Repeat}
            title="No retainers yet"
            text="Enter a client's monthly package once, and Revel makes each month's project and draft invoice."
          >
            <CreateButton entity="subscription" label="Add a retainer" isMain={false} onPress={openNewRetainer} />
            <ImportLink target="subscriptions" />
          </EmptyState>
        }
      />
    </Page>
  );
}
