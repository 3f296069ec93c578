import { addActivities } from "./activities.ts";
import { addBrands } from "./brands.ts";
import { addClients } from "./clients.ts";
import { addCollaboration } from "./collaboration.ts";
import { addContent } from "./content.ts";
import { addCustomReports } from "./custom-reports.ts";
import { addImports } from "./imports.ts";
import { addInvoices } from "./invoices.ts";
import { addLatestMoves } from "./latest-moves.ts";
import { addPeople, type Colleague } from "./people.ts";
import { addProcedureRuns } from "./procedures.ts";
import { addReports } from "./reports.ts";
import { addRetainers } from "./retainers.ts";
import { addRules } from "./rules.ts";
import { addSales } from "./sales.ts";
import { addTaskDetails } from "./task-details.ts";
import { addTemplates } from "./templates.ts";
import { addTime } from "./time.ts";
import { addWork } from "./work.ts";

/** Fills an empty workspace through its API, one area after another. */
export async function fillDemo(url: string): Promise<Colleague[]> {
  const agency = await addPeople(url);
  await addWork(agency, await addClients(agency));
  await addBrands(agency);
  await addTaskDetails(agency);
  await addCollaboration(agency);
  await addSales(agency);
  await addActivities(agency);
  await addImports(agency);
  await addInvoices(agency);
  await addRetainers(agency);
  await addContent(agency);
  await addTime(agency);
  await addReports(agency);
  await addTemplates(agency);
  await addCustomReports(agency);
  await addProcedureRuns(agency);
  await addLatestMoves(agency);
  await addRules(agency);
  return agency.staff;
}
