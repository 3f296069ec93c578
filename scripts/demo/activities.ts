import type { DemoAgency } from "./people.ts";

export async function addActivities(_agency: DemoAgency): Promise<void> {}
