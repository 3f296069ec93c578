import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { DrizzleD1Database, SQLiteD1Session } from "drizzle-orm/d1";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";

export type Statement = BatchItem<"sqlite">;
export type Reader = <Query extends Statement>(query: Query) => Promise<BatchResponse<[Query]>[0]>;

/** Shared, since it learns the names of each table's columns, which `drizzle()` would redo for every request. */
export const dialect = new SQLiteAsyncDialect();

export function openDatabase(binding: D1Database): DrizzleD1Database {
  return new DrizzleD1Database("async", dialect, new SQLiteD1Session(binding, dialect, undefined), undefined);
}

export async function runBatch(db: DrizzleD1Database, statements: Statement[]): Promise<readonly unknown[]> {
  const [first, ...rest] = statements;
  return first ? db.batch([first, ...rest]) : [];
}

/** What D1 said, without the SQL and parameters that Drizzle wraps around it. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message.startsWith("Failed query") ? reasonOf(error.cause) : error.message;
}

export function isTransient(error: unknown): boolean {
  return /network connection lost|was reset|to be reset|overloaded|transient issue|internal error|timeout|SQLITE_BUSY/i.test(
    reasonOf(error),
  );
}

export function pause(maxMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * maxMs));
}

async function readBatch(db: DrizzleD1Database, queries: Statement[], retries = 2): Promise<readonly unknown[]> {
  try {
    return await runBatch(db, queries);
  } catch (error) {
    if (retries === 0 || !isTransient(error)) throw error;
    await pause(100);
    return readBatch(db, queries, retries - 1);
  }
}

/** Gathers the reads asked for in one tick, such as those under one `Promise.all`, into one batch. */
export function batchedReader(db: DrizzleD1Database): Reader {
  let next: { queries: Statement[]; results: Promise<readonly unknown[]> } | undefined;
  return async <Query extends Statement>(query: Query) => {
    if (!next) {
      const queries: Statement[] = [];
      const results = Promise.resolve().then(() => {
        next = undefined;
        return readBatch(db, queries);
      });
      next = { queries, results };
    }
    const index = next.queries.push(query) - 1;
    return (await next.results)[index] as BatchResponse<[Query]>[0];
  };
}

/** `IN` with one parameter however long the list, since D1 binds at most 100. */
export function isAmong(column: SQLWrapper, values: readonly string[]): SQL {
  return values.length === 1
    ? sql`${column} = ${values[0]}`
    : sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}

/** A selected expression. The nesting keeps Drizzle from dropping the table's name from its columns. */
export function computed<Value>(name: string, expression: SQL): SQL.Aliased<Value> {
  return sql<Value>`(${expression})`.as(name);
}

/** For a SELECT that needs no table. */
export const oneRow = sql`(select 1)`;

// Three bytes a character at worst, which stays under D1's 2 MB a value.
const chunkLength = 600_000;

/** The rows as JSON arrays for `json_each`, each small enough to bind. */
export function jsonChunks(rows: readonly unknown[]): string[] {
  const chunks: string[][] = [];
  let length = chunkLength;
  for (const row of rows) {
    const json = JSON.stringify(row);
    if (length + json.length > chunkLength) {
      chunks.push([]);
      length = 0;
    }
    chunks.at(-1)?.push(json);
    length += json.length + 1;
  }
  return chunks.map((chunk) => `[${chunk.join(",")}]`);
}
