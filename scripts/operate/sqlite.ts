// What backup and restore know of a workspace's database, wherever it came from.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { root } from "../lib/lock.mjs";

const migrationsFolder = join(root, "db", "migrations");

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The first column of each row. */
export function valuesOf(db: DatabaseSync, query: string, ...params: string[]): string[] {
  return db
    .prepare(query)
    .all(...params)
    .map((row) => String(Object.values(row)[0]));
}

/** A database that lives only as long as one command, so it needs no journal. Its links are checked at the end. */
export function scratchDatabase(file: string): DatabaseSync {
  const db = new DatabaseSync(file, { enableForeignKeyConstraints: false });
  db.exec("pragma journal_mode = memory; pragma synchronous = off; pragma cache_size = -64000");
  return db;
}

/** The tables that hold the workspace. SQLite's counters come last, since filling the others moves them. */
export function tablesOf(db: DatabaseSync): string[] {
  const query = `select name from sqlite_schema where type = 'table' and name != 'd1_migrations'
    and name not glob '_cf_*' and name not glob 'sqlite_stat*' order by name = 'sqlite_sequence', name`;
  return valuesOf(db, query);
}

/** Generated columns are left out. */
export function columnsOf(db: DatabaseSync, table: string): string[] {
  return valuesOf(db, "select name from pragma_table_info(?)", table);
}

export function rowCount(db: DatabaseSync, table: string): number {
  return Number(valuesOf(db, `select count(*) from ${quoted(table)}`)[0]);
}

export type Cell = null | number | string | Uint8Array;

export function* rowsOf(db: DatabaseSync, table: string): Generator<Cell[]> {
  const query = db.prepare(`select ${columnsOf(db, table).map(quoted)} from ${quoted(table)}`);
  query.setReturnArrays(true);
  yield* query.iterate() as unknown as Iterable<Cell[]>;
}

export function knownMigrations(): string[] {
  return globSync("*.sql", { cwd: migrationsFolder }).sort();
}

export const appliedMigrationsQuery = "select name from d1_migrations order by name";

/** The migrations that this version does not have in the same place. */
export function unknownAmong(applied: string[]): string[] {
  const known = knownMigrations();
  return applied.filter((name, index) => known[index] !== name);
}

/** Applies those that are missing, and records them as wrangler does. */
export function applyMigrations(db: DatabaseSync, names: string[]): void {
  db.exec(`create table if not exists d1_migrations (id integer primary key autoincrement, name text unique,
    applied_at timestamp default current_timestamp not null)`);
  for (const name of names.slice(rowCount(db, "d1_migrations"))) {
    db.exec(readFileSync(join(migrationsFolder, name), "utf8"));
    db.prepare("insert into d1_migrations (name) values (?)").run(name);
  }
}
