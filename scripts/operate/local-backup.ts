// Backup and restore of a local server's data folder.
import {
  copyFileSync,
  createReadStream,
  existsSync,
  globSync,
  mkdirSync,
  openAsBlob,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { parseEnv } from "node:util";
import { requireNoServer } from "../lib/server-pid.ts";
import type { OpenObject, Summary } from "./archive-format.ts";
import { readArchive, type Unpacked } from "./read-archive.ts";
import { withScratch } from "./scratch.ts";
import { rowCount, tablesOf } from "./sqlite.ts";
import { namesOf } from "./wrangler-files.ts";
import { checkDestination, writeArchive } from "./write-archive.ts";

const stateFolder = ".wrangler";
const secretsFile = ".dev.vars";

function storeOf(dataDir: string, kind: "d1" | "r2"): string {
  return join(dataDir, stateFolder, "state", "v3", kind);
}

/** Miniflare names a store's file by a hash, beside a `metadata.sqlite` of its own. */
function sqliteFileOf(dataDir: string, kind: "d1" | "r2"): string | undefined {
  const cwd = storeOf(dataDir, kind);
  const files = globSync("miniflare-*/*.sqlite", { cwd }).filter((name) => /[\da-f]{64}/.test(name));
  if (files.length > 1) throw new Error(`${cwd} holds more than one store, and Revel makes only one.`);
  return files[0] && join(cwd, files[0]);
}

// The files are read directly, since a second workerd could hold up a server that is running on them.
function openStore(dataDir: string, kind: "d1" | "r2"): DatabaseSync | undefined {
  const file = sqliteFileOf(dataDir, kind);
  return file ? new DatabaseSync(file, { readOnly: true, timeout: 10_000 }) : undefined;
}

function* objectsOf(dataDir: string): Generator<OpenObject> {
  using bucket = openStore(dataDir, "r2");
  const query = "select key, size, blob_id, http_metadata ->> 'contentType' as type from _mf_objects order by key";
  const [blobs = ""] = globSync("*/blobs", { cwd: storeOf(dataDir, "r2") });
  for (const { key, size, blob_id, type } of bucket?.prepare(query).all() ?? []) {
    const file = join(storeOf(dataDir, "r2"), blobs, String(blob_id));
    if (!existsSync(file)) {
      if (bucket?.prepare("select 1 from _mf_objects where key = ?").get(String(key)))
        console.warn(`Warning: the bytes of ${key} are missing from the data folder.`);
      continue;
    }
    const body = createReadStream(file, { fd: openSync(file, "r") });
    yield { key: String(key), size: Number(size), content_type: type ? String(type) : null, body };
  }
}

function secretsOf(dataDir: string): string {
  const file = join(dataDir, secretsFile);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

/** The server may be running: the database is read in one transaction. */
export async function backUpFolder(dataDir: string, file: string): Promise<Summary> {
  await checkDestination(file);
  using db = openStore(dataDir, "d1");
  const key = parseEnv(secretsOf(dataDir)).SECRET_KEY;
  if (!db) throw new Error(`${dataDir} holds no workspace. Set DATA_DIR to the folder that does.`);
  if (!key) throw new Error(`${join(dataDir, secretsFile)} has no SECRET_KEY.`);
  db.exec("begin");
  return await writeArchive(file, { db, key, objects: objectsOf(dataDir) });
}

/** A database that cannot be read may still be worth something. */
function holdsData(dataDir: string): boolean {
  try {
    using db = openStore(dataDir, "d1");
    return db !== undefined && tablesOf(db).includes("users") && rowCount(db, "users") > 0;
  } catch {
    return true;
  }
}

function checkTarget(dataDir: string, replace: boolean): void {
  requireNoServer(dataDir);
  if (!replace && holdsData(dataDir))
    throw new Error(`${dataDir} holds a workspace. Set DATA_DIR to a new folder, or add --replace.`);
}

/** Miniflare lays out the stores, so that they are as the server will expect them. */
async function buildState(folder: string, { databaseFile, objects }: Unpacked): Promise<void> {
  const { convertV4MiniflareOptions, Miniflare } = await import("miniflare");
  const { localDatabaseId, runtimeOptions } = await import("../lib/migrate.ts");
  const script = `export default {
    async fetch(request, { DB, FILES }) {
      if (request.method === "GET") return Response.json(await DB.exec("select 1"));
      const { key, content_type } = JSON.parse(new URL(request.url).searchParams.get("object"));
      await FILES.put(key, request.body, { httpMetadata: { contentType: content_type ?? undefined } });
      return new Response();
    },
  };`;
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      ...runtimeOptions(join(folder, "wrangler.json")),
      modules: true,
      script,
      d1Databases: { DB: localDatabaseId },
      r2Buckets: { FILES: namesOf().bucket },
    }),
  );
  try {
    const url = await runtime.ready;
    const send = async (init?: RequestInit): Promise<void> => {
      const response = await fetch(url, init);
      const answer = await response.text();
      if (!response.ok) throw new Error(`The data folder could not be written: ${answer}`);
    };
    await send();
    for (const { file, ...object } of objects) {
      url.searchParams.set("object", JSON.stringify(object));
      await send({ method: "PUT", body: await openAsBlob(file) });
      rmSync(file);
    }
  } finally {
    await runtime.dispose();
  }
  const place = sqliteFileOf(folder, "d1");
  if (!place) throw new Error("The local database was not made.");
  for (const journal of ["-wal", "-shm"]) rmSync(place + journal, { force: true });
  renameSync(databaseFile, place);
}

export interface Restored extends Summary {
  /** Where the workspace that was replaced now is, as a data folder of its own. */
  keptIn?: string;
}

/** Builds the whole state aside, and only then moves it in. */
export async function restoreFolder(file: string, dataDir: string, { replace = false } = {}): Promise<Restored> {
  checkTarget(dataDir, replace);
  mkdirSync(dataDir, { recursive: true });
  return withScratch(async (folder) => {
    const unpacked = await readArchive(file, folder);
    await buildState(folder, unpacked);
    const otherLines = secretsOf(dataDir).replace(/^\s*SECRET_KEY\s*=.*\n?/gm, "");
    const key = /^[\w-]+$/.test(unpacked.key) ? unpacked.key : `'${unpacked.key}'`;
    writeFileSync(join(folder, secretsFile), `SECRET_KEY=${key}\n${otherLines}`, { mode: 0o600, flush: true });

    checkTarget(dataDir, replace);
    const keptIn = holdsData(dataDir)
      ? join(dataDir, `replaced-${new Date().toISOString().replaceAll(":", "")}`)
      : undefined;
    const aside = keptIn ?? join(folder, "unused");
    mkdirSync(aside, { mode: 0o700 });
    // In this order, a crash between two steps leaves no data beside a key that is not its own.
    if (existsSync(join(dataDir, secretsFile))) copyFileSync(join(dataDir, secretsFile), join(aside, secretsFile));
    if (existsSync(join(dataDir, stateFolder))) renameSync(join(dataDir, stateFolder), join(aside, stateFolder));
    for (const name of [secretsFile, stateFolder]) renameSync(join(folder, name), join(dataDir, name));
    return { ...unpacked.summary, keptIn };
  }, dataDir);
}
