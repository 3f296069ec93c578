// D1 takes and gives a whole database at one moment only as a file of SQL.
import { createReadStream, createWriteStream } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { pipeline } from "node:stream/promises";
import { type Cell, columnsOf, quoted, rowsOf, tablesOf, valuesOf } from "./sqlite.ts";

async function* statementsIn(file: string): AsyncGenerator<string> {
  let [statement, isInText] = ["", false];
  for await (const chunk of createReadStream(file, "utf8") as AsyncIterable<string>) {
    let start = 0;
    for (const { 0: sign, index } of chunk.matchAll(/[';]/g)) {
      if (sign === "'") isInText = !isInText;
      else if (!isInText) {
        yield statement + chunk.slice(start, index);
        [statement, start] = ["", index + 1];
      }
    }
    statement += chunk.slice(start);
  }
  if (statement.trim()) throw new Error("The export from D1 breaks off in the middle. Try again.");
}

/** Reads what `wrangler d1 export` has written. A backup holds no indexes, so none is built. */
export async function loadExport(db: DatabaseSync, file: string): Promise<void> {
  db.exec("begin");
  for await (const statement of statementsIn(file))
    if (!/^\s*create (unique )?index/i.test(statement)) db.exec(statement.replaceAll("\0", "'||char(0)||'"));
  db.exec("commit");
}

/**
 * The export writes a line break as \n, and so turns a \n that stands beside one, as in "C:\new", into a line
 * break too. This asks D1 for each such text, and puts it back.
 */
export async function repairLineBreaks(
  db: DatabaseSync,
  ask: (sql: string) => Promise<Record<string, Cell>[]>,
): Promise<void> {
  for (const table of tablesOf(db)) {
    const keys = valuesOf(db, "select name from pragma_table_info(?) where pk", table).map(quoted);
    for (const column of columnsOf(db, table).map(quoted)) {
      const hasBreak = `(instr(${column}, char(10)) or instr(${column}, char(13)))`;
      if (!db.prepare(`select 1 from ${quoted(table)} where ${hasBreak} limit 1`).get()) continue;
      const hasLookalike = `(instr(${column}, char(92, 110)) or instr(${column}, char(92, 114)))`;
      const selected = [`${column} as original`, ...keys.map((key, index) => `${key} as key${index}`)];
      const matches = [column, ...keys].map((name) => `${name} = ?`).join(" and ");
      const repair = db.prepare(`update ${quoted(table)} set ${column} = ? where ${matches}`);
      for (const row of await ask(`select ${selected} from ${quoted(table)} where ${hasBreak} and ${hasLookalike}`)) {
        const original = String(row.original);
        let exported = original.includes("\r") ? original.replaceAll("\\r", "\r") : original;
        if (original.includes("\n")) exported = exported.replaceAll("\\n", "\n");
        repair.run(original, exported, ...keys.map((_, index) => row[`key${index}`] ?? null));
      }
    }
  }
}

// D1 takes at most 100,000 bytes in a statement.
const statementBytes = 90_000;
const pieceBytes = 40_000;
const pieces = "_restore_pieces";

/** Text that could be taken for the end of a line or a statement travels as bytes. */
function literal(cell: Cell): string {
  if (cell === null || typeof cell === "number") return String(cell);
  if (typeof cell === "string" && !/[\p{Cc};]/u.test(cell)) return `'${cell.replaceAll("'", "''")}'`;
  const bytes = `x'${Buffer.from(cell).toString("hex")}'`;
  return typeof cell === "string" ? `cast(${bytes} as text)` : bytes;
}

/** A row too large for one statement is put together from pieces in a table of their own. */
function* insertInPieces(insert: string, row: Cell[]): Generator<string> {
  const values: string[] = [];
  for (const [column, cell] of row.entries()) {
    if (cell === null || typeof cell === "number" || cell.length < 100) {
      values.push(literal(cell));
      continue;
    }
    const bytes = Buffer.from(cell);
    yield `insert into ${pieces} values (${column}, x'')`;
    for (let start = 0; start < bytes.length; start += pieceBytes) {
      const piece = literal(bytes.subarray(start, start + pieceBytes));
      yield `update ${pieces} set bytes = cast(bytes || ${piece} as blob) where place = ${column}`;
    }
    values.push(
      `(select cast(bytes as ${typeof cell === "string" ? "text" : "blob"}) from ${pieces} where place = ${column})`,
    );
  }
  yield `${insert} (${values})`;
  yield `delete from ${pieces}`;
}

function* inserts(db: DatabaseSync, table: string): Generator<string> {
  const insert = `insert into ${quoted(table)} (${columnsOf(db, table).map(quoted)}) values`;
  let [batch, bytes]: [string[], number] = [[], 0];
  for (const row of rowsOf(db, table)) {
    const values = `(${row.map(literal)})`;
    const size = Buffer.byteLength(values) + 1;
    if (batch.length && bytes + size > statementBytes) {
      yield `${insert} ${batch}`;
      [batch, bytes] = [[], 0];
    }
    if (size > statementBytes) yield* insertInPieces(insert, row);
    else {
      batch.push(values);
      bytes += size;
    }
  }
  if (batch.length) yield `${insert} ${batch}`;
}

/** D1 cannot switch foreign keys off, and in any other order it would search a whole table for each row. */
function parentsFirst(db: DatabaseSync): string[] {
  const [seen, ordered] = [new Set<string>(["sqlite_sequence"]), [] as string[]];
  const visit = (table: string): void => {
    if (seen.has(table)) return;
    seen.add(table);
    for (const parent of valuesOf(db, `select "table" from pragma_foreign_key_list(?)`, table)) visit(parent);
    ordered.push(table);
  };
  for (const table of tablesOf(db)) visit(table);
  return ordered;
}

function* replacement(db: DatabaseSync): Generator<string> {
  const tables = parentsFirst(db);
  yield "pragma defer_foreign_keys = true";
  yield `create table ${pieces} (place integer primary key, bytes blob)`;
  for (const table of tables.toReversed()) yield `delete from ${quoted(table)}`;
  for (const table of tables) yield* inserts(db, table);
  yield "delete from sqlite_sequence";
  yield* inserts(db, "sqlite_sequence");
  yield `drop table ${pieces}`;
}

/** Writes the SQL that gives a database of the same schema exactly these rows. */
export function writeReplacement(db: DatabaseSync, file: string): Promise<void> {
  return pipeline(function* () {
    for (const statement of replacement(db)) yield `${statement};\n`;
  }, createWriteStream(file));
}
