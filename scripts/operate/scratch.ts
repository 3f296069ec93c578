import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends a private folder, and removes it however the work ends: it may hold the key and all data. */
export async function withScratch<Result>(
  work: (folder: string) => Promise<Result>,
  parent = tmpdir(),
): Promise<Result> {
  const folder = mkdtempSync(join(parent, ".revel-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupt = (): never => process.exit(130);
  process.on("exit", remove).on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove).off("SIGINT", interrupt).off("SIGTERM", interrupt);
    remove();
  }
}
