import type { DemoAgency } from "./people.ts";

export async function addTime(_agency: DemoAgency): Promise<void> {}
