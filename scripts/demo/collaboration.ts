import type { DemoAgency } from "./people.ts";

export async function addCollaboration(_agency: DemoAgency): Promise<void> {}
