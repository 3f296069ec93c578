import type { DemoAgency } from "./people.ts";

export async function addImports(_agency: DemoAgency): Promise<void> {}
