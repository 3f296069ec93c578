import { createWriteStream, existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Pack, pack } from "tar-stream";
import {
  entryNames,
  formatName,
  formatVersion,
  type Manifest,
  type OpenObject,
  rowLine,
  type StoredObject,
  type Summary,
  summaryOf,
} from "./archive-format.ts";
import { withScratch } from "./scratch.ts";
import { keyOpens, sealedSamplesQuery } from "./secret-key.ts";
import { appliedMigrationsQuery, columnsOf, rowCount, rowsOf, tablesOf, valuesOf } from "./sqlite.ts";

export interface Contents {
  /** It must stand still while it is read. */
  db: DatabaseSync;
  key: string;
  /** Listed after the database was read. A stored object never changes, so they fit its rows. */
  objects: AsyncIterable<OpenObject> | Iterable<OpenObject>;
}

// Tar needs an entry's size before its bytes, so a table is written in portions that fit in memory.
const portionLength = 4_000_000;

function* portionsOf(db: DatabaseSync, table: string): Generator<string> {
  let portion = "";
  for (const row of rowsOf(db, table)) {
    portion += rowLine(row);
    if (portion.length < portionLength) continue;
    yield portion;
    portion = "";
  }
  if (portion) yield portion;
}

function manifestOf(db: DatabaseSync): Manifest {
  const tables = tablesOf(db).map((table) => [table, { columns: columnsOf(db, table), rows: rowCount(db, table) }]);
  return {
    format: formatName,
    version: formatVersion,
    created_at: new Date().toISOString(),
    migrations: valuesOf(db, appliedMigrationsQuery),
    tables: Object.fromEntries(tables),
  };
}

async function fill(tar: Pack, { db, key, objects }: Contents): Promise<Summary> {
  const add = (name: string, size: number, body: Readable): Promise<void> =>
    pipeline(body, tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream);
  const addText = (name: string, text: string): Promise<void> =>
    add(name, Buffer.byteLength(text), Readable.from(Buffer.from(text)));

  const manifest = manifestOf(db);
  await addText(entryNames.manifest, JSON.stringify(manifest));
  await addText(entryNames.key, key);
  for (const table of Object.keys(manifest.tables)) {
    let count = 0;
    for (const portion of portionsOf(db, table))
      await addText(`${entryNames.tables}${table}/${String(++count).padStart(6, "0")}.ndjson`, portion);
  }
  const list: StoredObject[] = [];
  for await (const { body, ...object } of objects) {
    await add(entryNames.objects + object.key, object.size, body);
    list.push(object);
  }
  await addText(entryNames.objectList, JSON.stringify(list));
  tar.finalize();
  return summaryOf(manifest, list);
}

/** A backup may take the place of an earlier one, but a mistyped name must not cost another file. */
export async function checkDestination(file: string): Promise<void> {
  if (!existsSync(file)) return;
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder. Name a file, such as revel.tar.gz.`);
  const handle = await open(file);
  const { bytesRead, buffer } = await handle.read({ length: 2 }).finally(() => handle.close());
  if (bytesRead && Buffer.from(buffer).toString("hex", 0, 2) !== "1f8b")
    throw new Error(`${file} exists, and is no backup. Choose another name.`);
}

/** The file appears only once it is whole. */
export async function writeArchive(file: string, contents: Contents): Promise<Summary> {
  if (!(await keyOpens(contents.key, valuesOf(contents.db, sealedSamplesQuery))))
    console.warn("Warning: the key does not open this workspace's secrets, so it will not after a restore either.");
  mkdirSync(dirname(file), { recursive: true });
  return withScratch(async (folder) => {
    const [draft, tar] = [join(folder, "backup"), pack()];
    const [summary] = await Promise.all([
      fill(tar, contents).catch((error) => {
        tar.destroy(error);
        throw error;
      }),
      pipeline(tar as AsyncIterable<unknown>, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true })),
    ]);
    renameSync(draft, file);
    return summary;
  }, dirname(file));
}
