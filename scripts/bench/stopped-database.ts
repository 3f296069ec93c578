import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** Runs the statements on the D1 file of a server that is not running. */
export function runOnStopped(dataDir: string, statements: string[]): void {
  const file = globSync(join(dataDir, ".wrangler/state/v3/d1/*/*.sqlite")).find((path) => !path.includes("metadata"));
  if (!file) throw new Error(`${dataDir} holds no database.`);
  using database = new DatabaseSync(file);
  database.exec(`pragma cache_size = -1000000; pragma synchronous = off; begin; ${statements.join(";")}; commit`);
}
