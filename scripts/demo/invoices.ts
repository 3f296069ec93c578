import type { DemoAgency } from "./people.ts";

export async function addInvoices(_agency: DemoAgency): Promise<void> {}
