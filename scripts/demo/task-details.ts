import type { DemoAgency } from "./people.ts";

export async function addTaskDetails(_agency: DemoAgency): Promise<void> {}
