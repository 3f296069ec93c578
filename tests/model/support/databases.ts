import { DatabaseSync } from "node:sqlite";
import { rowsOf, tablesOf } from "../../../scripts/operate/sqlite.ts";

export function rowsByTable(db) {
  return Object.fromEntries(tablesOf(db).map((table) => [table, [...rowsOf(db, table)]]));
}

export function rowsInFile(file) {
  using db = new DatabaseSync(file, { readOnly: true });
  return rowsByTable(db);
}
