import type { CustomReport, ReportDefinition } from "../../db/model/custom-reports.ts";
import type { Colleague, DemoAgency } from "./people.ts";

interface DemoReport extends Partial<Pick<CustomReport, "name" | "description" | "sharing">> {
  definition: ReportDefinition;
}

const workload: DemoReport = {
  name: "Who has how much open",
  description: "For Monday's planning",
  sharing: "team",
  definition: {
    entity: "task",
    filters: "status=todo,in_progress,review&project_closed=false&subtasks=true",
    group_by: "owner_id",
    display: "bars",
  },
};

const hours: DemoReport = {
  name: "Hours by client",
  description: "Managers see everyone's time, and others their own",
  sharing: "team",
  definition: {
    entity: "time_entry",
    group_by: "client_id",
    measure: "minutes",
    aggregate: "sum",
    date_field: "date",
    period: "6-months",
    display: "bars",
  },
};

const payments: DemoReport = {
  name: "Payments received",
  definition: {
    entity: "payment",
    group_by: "month",
    measure: "amount",
    aggregate: "sum",
    date_field: "date",
    period: "6-months",
    display: "lines",
  },
};

export async function addCustomReports({ admin, manager }: DemoAgency): Promise<void> {
  const add = async (maker: Colleague, report: DemoReport, pinners: Colleague[]): Promise<void> => {
    const { id } = await maker.api.post<CustomReport>("/custom-reports", report);
    for (const { api } of pinners) await api.put(`/custom-reports/${id}/pin`);
  };
  await add(manager, workload, [admin, manager]);
  await add(manager, hours, [admin]);
  await add(admin, payments, []);
}
