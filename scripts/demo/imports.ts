import type { DemoAgency } from "./people.ts";

/** A list as someone keeps it in a spreadsheet: with a title, a column that fits no field, and a repeated row. */
const fairLeads = `Leads from the Food & Drink Fair

Name;Company;Email;Value;Source;Stand
Ingrid Solheim;Fjellro Cider;ingrid@fjellro.example;4.800,00 €;Event;B12
Matteo Ravelli;Pasta Ravelli;matteo@ravelli.example;2.400,00 €;Event;C03
Odile Marchetti;Maison Odile;odile@maisonodile.example;;Event;C17
Ingrid Solheim;Fjellro Cider;INGRID@fjellro.example;4.800,00 €;Event;B12
`;

export async function addImports({ manager }: DemoAgency): Promise<void> {
  await manager.api.upload("/imports?target=leads&file_name=fair-leads.csv", fairLeads);
}
