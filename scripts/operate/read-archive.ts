import { createReadStream, createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import {
  entryNames,
  formatVersion,
  Manifest,
  rowOfLine,
  Signature,
  StoredObject,
  type Summary,
  summaryOf,
} from "./archive-format.ts";
import {
  applyMigrations,
  knownMigrations,
  quoted,
  rowCount,
  scratchDatabase,
  unknownAmong,
  valuesOf,
} from "./sqlite.ts";

/** A backup that has been read to its end, checked and migrated. */
export interface Unpacked {
  databaseFile: string;
  key: string;
  objects: (StoredObject & { file: string })[];
  summary: Summary;
}

interface Entry {
  name: string;
  body: Readable;
}

class NewerBackup extends Error {}
class NoBackup extends Error {}

/** Ends without an error only if gzip's checksum holds. */
async function* entriesOf(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  const reading = pipeline(createReadStream(file), createGunzip(), tar as unknown as NodeJS.WritableStream);
  // The loop gets the same fault.
  reading.catch(() => {});
  for await (const entry of tar) {
    const body = Readable.from(entry, { objectMode: false });
    if (entry.header.type === "file") yield { name: entry.header.name, body };
    else await text(body);
  }
  await reading;
}

async function readManifest(entry: Entry | undefined): Promise<Manifest> {
  if (entry?.name !== entryNames.manifest) throw new NoBackup();
  const stated = await json(entry.body);
  const { data: signature } = Signature.safeParse(stated);
  if (!signature) throw new NoBackup();
  if (signature.version > formatVersion) throw new NewerBackup(`format ${signature.version}`);
  const manifest = Manifest.parse(stated);
  const [unknown] = unknownAmong(manifest.migrations);
  if (unknown) throw new NewerBackup(`migration ${unknown}`);
  return manifest;
}

/** Gives the SQL that makes them again. Building an index once is far quicker than keeping it up row by row. */
function dropIndexes(db: DatabaseSync): string[] {
  const indexes = db.prepare("select name, sql from sqlite_schema where type = 'index' and sql is not null").all();
  for (const { name } of indexes) db.exec(`drop index ${quoted(String(name))}`);
  return indexes.map(({ sql }) => String(sql));
}

function insertRows(db: DatabaseSync, { tables }: Manifest, table: string, lines: string): void {
  const columns = tables[table]?.columns ?? [];
  const insert = db.prepare(`insert into ${quoted(table)} (${columns.map(quoted)}) values (${columns.map(() => "?")})`);
  // Filling the other tables has set counters of its own.
  if (table === "sqlite_sequence") db.exec("delete from sqlite_sequence");
  for (const line of lines.split("\n")) if (line) insert.run(...rowOfLine(line));
}

function checkRows(db: DatabaseSync, { tables }: Manifest): void {
  for (const [table, { rows }] of Object.entries(tables))
    if (rowCount(db, table) !== rows) throw new Error(`the table ${table} does not have its ${rows} rows`);
  const [orphaned] = valuesOf(db, `select "table" from pragma_foreign_key_check limit 1`);
  if (orphaned) throw new Error(`the table ${orphaned} points at a row that is missing`);
}

async function unpack(file: string, folder: string, db: DatabaseSync): Promise<Omit<Unpacked, "databaseFile">> {
  const entries = entriesOf(file);
  const first = await entries.next().catch(() => undefined);
  const manifest = await readManifest(first?.value);
  applyMigrations(db, manifest.migrations);
  const indexes = dropIndexes(db);
  db.exec("begin");
  for (const table of Object.keys(manifest.tables)) db.exec(`delete from ${quoted(table)}`);

  // Objects are kept under numbers, so that no name in an archive becomes a path.
  const files = new Map<string, string>();
  let key = "";
  let list: StoredObject[] | undefined;
  for await (const { name, body } of entries) {
    if (name.startsWith(entryNames.objects)) {
      const path = join(folder, `object-${files.size}`);
      await pipeline(body, createWriteStream(path));
      files.set(name.slice(entryNames.objects.length), path);
      continue;
    }
    const content = await text(body);
    if (name.startsWith(entryNames.tables)) insertRows(db, manifest, name.split("/")[1] ?? "", content);
    else if (name === entryNames.key) key = content;
    else if (name === entryNames.objectList) list = StoredObject.array().parse(JSON.parse(content));
  }
  if (!key || !list) throw new Error(`it lacks ${key ? entryNames.objectList : entryNames.key}`);
  const objects = list.map((object) => {
    const path = files.get(object.key);
    if (!path || statSync(path).size !== object.size) throw new Error(`the file ${object.key} is not whole`);
    return { ...object, file: path };
  });
  for (const index of indexes) db.exec(index);
  db.exec("commit");
  checkRows(db, manifest);
  return { key, objects, summary: summaryOf(manifest, objects) };
}

function refusalOf(file: string, error: Error): string {
  if (error instanceof NoBackup) return `${file} is not a Revel backup, or its start is damaged.`;
  if (error instanceof NewerBackup)
    return `${file} was made by a newer Revel (${error.message}). Update this one, and restore again.`;
  const isOfThisMachine = "syscall" in error || /disk is full|disk I\/O/.test(error.message);
  return `${file} ${isOfThisMachine ? "could not be unpacked" : "is damaged"}: ${error.message}.`;
}

/** Unpacks into `folder`, and touches nothing else. */
export async function readArchive(file: string, folder: string): Promise<Unpacked> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  const databaseFile = join(folder, "database.sqlite");
  using db = scratchDatabase(databaseFile);
  const unpacked = await unpack(file, folder, db).catch((error) => {
    throw new Error(`${refusalOf(file, error)} Nothing was changed.`);
  });
  applyMigrations(db, knownMigrations());
  return { ...unpacked, databaseFile };
}
