import type { ReactElement } from "react";
import { planKind } from "../features/content-plans/plan-fields";
import { NoPlans, PlansScreen } from "../features/content-plans/plan-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu } from "../kit/collection/view-bar";
import { Table } from "../kit/table/table";

const columns = ["name", "status", "client_id", "progress", "start_date", "end_date", "owner_id"];

export function ContentPlansPage(): ReactElement {
  const plans = useCollection(planKind, { defaults: { sort: "-start_date" } });
  return (
    <PlansScreen title="Content Plans" of={plans} controls={<DisplayMenu of={plans} />}>
      <Table of={plans} columns={columns} bulk={["status", "owner_id", "priority"]} empty={<NoPlans />} />
    </PlansScreen>
  );
}
