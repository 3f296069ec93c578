import type { DemoAgency } from "./people.ts";

export async function addSales(_agency: DemoAgency): Promise<void> {}
