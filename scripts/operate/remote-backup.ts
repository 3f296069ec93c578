// Backup and restore of the workspace on Cloudflare.
import { createReadStream, createWriteStream, openAsBlob, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { OpenObject, StoredObject, Summary } from "./archive-format.ts";
import { type Cloudflare, signIn } from "./cloudflare.ts";
import {
  findDatabase,
  objectPath,
  putObject,
  query,
  stateOf,
  storedKey,
  storeKey,
  writeConfig,
  writeSecrets,
} from "./installation.ts";
import { readArchive, type Unpacked } from "./read-archive.ts";
import { withScratch } from "./scratch.ts";
import { loadExport, repairLineBreaks, writeReplacement } from "./sql-file.ts";
import { knownMigrations, scratchDatabase } from "./sqlite.ts";
import { type Names, namesOf } from "./wrangler-files.ts";
import { checkDestination, writeArchive } from "./write-archive.ts";

interface Site {
  cloudflare: Cloudflare;
  names: Names;
  databaseId: string;
  config: string[];
}

async function openSite(folder: string): Promise<Site> {
  // Without the two dashes before it, npm drops --local and leaves no trace of it.
  console.log("This is about the site on Cloudflare. For a workspace on this machine, use `-- --local FILE`.");
  const [cloudflare, names] = [await signIn(folder), namesOf()];
  const databaseId = await findDatabase(cloudflare, names.database);
  if (!databaseId)
    throw new Error(`This Cloudflare account has no database "${names.database}". Run \`npm run deploy\` first.`);
  return { cloudflare, names, databaseId, config: writeConfig(folder, databaseId) };
}

async function* listObjects({ cloudflare, names }: Site): AsyncGenerator<StoredObject> {
  let cursor: string | undefined;
  do {
    const params = new URLSearchParams({ per_page: "1000", ...(cursor && { cursor }) });
    const page = await cloudflare.ask<{ key: string; size: number; http_metadata?: { contentType?: string } }[]>(
      `/r2/buckets/${names.bucket}/objects?${params}`,
    );
    if (!page) throw new Error(`This Cloudflare account has no bucket "${names.bucket}".`);
    for (const { key, size, http_metadata } of page.result)
      yield { key, size: Number(size), content_type: http_metadata?.contentType ?? null };
    cursor = page.result_info?.is_truncated === false ? undefined : page.result_info?.cursor;
  } while (cursor);
}

/** By way of a file, so that a download that breaks off can begin again. False if the object has been deleted. */
async function download(site: Site, { key, size }: StoredObject, file: string, retries = 2): Promise<boolean> {
  const response = await site.cloudflare.send(objectPath(site.names.bucket, key));
  if (!response) return false;
  try {
    await pipeline(response.body ?? [], createWriteStream(file));
    if (statSync(file).size !== size) throw new Error("its size is wrong");
    return true;
  } catch (error) {
    if (!retries) throw new Error(`The file ${key} could not be downloaded: ${error}`);
    return download(site, { key, size, content_type: null }, file, retries - 1);
  }
}

async function* objectsOf(site: Site, folder: string): AsyncGenerator<OpenObject> {
  const file = join(folder, "object");
  for await (const object of listObjects(site))
    if (await download(site, object, file)) yield { ...object, body: createReadStream(file) };
    else console.warn(`Warning: ${object.key} was listed, but is no longer there.`);
}

export async function backUpSite(file: string): Promise<Summary> {
  await checkDestination(file);
  return withScratch(async (folder) => {
    const site = await openSite(folder);
    const { cloudflare, names, databaseId, config } = site;
    const key = await storedKey(cloudflare, names);
    if (!key)
      throw new Error(
        `The bucket "${names.keyBucket}" has no copy of the key. Run \`npm run deploy -- --key-file FILE\`.`,
      );

    console.log("Exporting the database, which answers nothing else meanwhile…");
    const exported = join(folder, "export.sql");
    await cloudflare.wrangler([
      "d1",
      "export",
      "DB",
      "--remote",
      "--skip-confirmation",
      "--output",
      exported,
      ...config,
    ]);
    using db = scratchDatabase(join(folder, "database.sqlite"));
    await loadExport(db, exported);
    rmSync(exported);
    await repairLineBreaks(db, (sql) => query(cloudflare, databaseId, sql));
    console.log("Fetching the files…");
    return await writeArchive(file, { db, key, objects: objectsOf(site, folder) });
  });
}

async function checkTarget({ cloudflare, databaseId }: Site, replace: boolean): Promise<boolean> {
  const { migrations, isClaimed } = await stateOf(cloudflare, databaseId);
  if (migrations.join() !== knownMigrations().join())
    throw new Error("The site runs another version of Revel than this one. Run `npm run deploy` first.");
  if (isClaimed && !replace)
    throw new Error("The site holds a workspace. Back it up with `npm run backup`, then add --replace.");
  return isClaimed;
}

/** Only adds, so the present workspace loses nothing, and a second try goes on where the first stopped. */
async function uploadObjects(site: Site, objects: Unpacked["objects"]): Promise<void> {
  const present = new Map<string, number>();
  for await (const { key, size } of listObjects(site)) present.set(key, size);
  for (const { key, size, content_type, file } of objects) {
    if (present.get(key) !== size)
      await putObject(site.cloudflare, objectPath(site.names.bucket, key), await openAsBlob(file), content_type);
    rmSync(file);
  }
}

export function restoreSite(file: string, { replace = false } = {}): Promise<Summary> {
  return withScratch(async (folder) => {
    const site = await openSite(folder);
    const { cloudflare, names, databaseId, config } = site;
    await checkTarget(site, replace);
    console.log("Checking the backup…");
    const { databaseFile, key, objects, summary } = await readArchive(file, folder);
    const statements = join(folder, "import.sql");
    using db = scratchDatabase(databaseFile);
    await writeReplacement(db, statements);

    console.log("Uploading the files…");
    await uploadObjects(site, objects);
    if (await checkTarget(site, replace)) {
      const now = await cloudflare.ask<{ bookmark: string }>(`/d1/database/${databaseId}/time_travel/bookmark`);
      if (!now) throw new Error("D1 gave no bookmark to go back to, so the workspace was not replaced.");
      console.log(
        `To undo this: npx wrangler d1 time-travel restore ${names.database} --bookmark=${now.result.bookmark}`,
      );
    }
    console.log("Importing the database, whole or not at all…");
    await cloudflare.wrangler(["d1", "execute", "DB", "--remote", "--yes", "--file", statements, ...config]);
    try {
      const keptAs = await storeKey(cloudflare, names, key);
      if (keptAs) console.log(`The former key is kept as ${names.keyBucket}/${keptAs}.`);
      await cloudflare.wrangler(["secret", "bulk", writeSecrets(folder, { SECRET_KEY: key }), ...config]);
    } catch (error) {
      throw new Error(`The data is restored, but its key is not yet. Run this again with --replace.\n${error}`);
    }
    return summary;
  });
}
