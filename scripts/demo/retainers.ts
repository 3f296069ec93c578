import type { DemoAgency } from "./people.ts";

export async function addRetainers(_agency: DemoAgency): Promise<void> {}
