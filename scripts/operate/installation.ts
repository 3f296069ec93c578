// What exists of Revel in a Cloudflare account. Nothing about it is kept on this machine.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/lock.mjs";
import type { Cloudflare } from "./cloudflare.ts";
import { sealedSamplesQuery } from "./secret-key.ts";
import { appliedMigrationsQuery, type Cell } from "./sqlite.ts";
import { configIn, type Names } from "./wrangler-files.ts";

export async function findDatabase(cloudflare: Cloudflare, name: string): Promise<string | undefined> {
  const path = `/d1/database?${new URLSearchParams({ name, per_page: "1000" })}`;
  const found = await cloudflare.ask<{ uuid: string; name: string }[]>(path);
  return found?.result.find((database) => database.name === name)?.uuid;
}

export async function query(cloudflare: Cloudflare, databaseId: string, sql: string): Promise<Record<string, Cell>[]> {
  const answer = await cloudflare.ask<{ results: Record<string, Cell>[] }[]>(`/d1/database/${databaseId}/query`, {
    sql,
  });
  if (!answer?.result[0]) throw new Error(`The database ${databaseId} gave no answer.`);
  return answer.result[0].results;
}

export interface DatabaseState {
  tables: string[];
  migrations: string[];
  isClaimed: boolean;
  sealedSamples: string[];
}

export async function stateOf(cloudflare: Cloudflare, databaseId: string): Promise<DatabaseState> {
  const values = async (sql: string): Promise<string[]> =>
    (await query(cloudflare, databaseId, sql)).map((row) => String(Object.values(row)[0]));
  const tables = await values("select name from sqlite_schema where type = 'table'");
  const from = (table: string, sql: string): Promise<string[]> | string[] =>
    tables.includes(table) ? values(sql) : [];
  return {
    tables: tables.filter((name) => !/^(_cf_|sqlite_|d1_migrations$)/.test(name)),
    migrations: await from("d1_migrations", appliedMigrationsQuery),
    isClaimed: (await from("users", "select id from users limit 1")).length > 0,
    sealedSamples: await from("signing_keys", sealedSamplesQuery),
  };
}

/** The slashes of a key must stay as they are. */
export function objectPath(bucket: string, key: string): string {
  return `/r2/buckets/${bucket}/objects/${key.split("/").map(encodeURIComponent).join("/")}`;
}

export async function putObject(
  cloudflare: Cloudflare,
  path: string,
  body: string | Blob,
  type?: string | null,
): Promise<void> {
  const response = await cloudflare.send(path, { method: "PUT", body, headers: type ? { "Content-Type": type } : {} });
  if (!response) throw new Error(`There is no bucket for ${path}. Run \`npm run deploy\` first.`);
  await response.arrayBuffer();
}

/** Cloudflare never shows a worker's secret again, so a bucket of its own holds a copy. */
const keyObject = "secret-key";

export async function storedKey(cloudflare: Cloudflare, { keyBucket }: Names): Promise<string | undefined> {
  return (await cloudflare.send(objectPath(keyBucket, keyObject)))?.text();
}

/** A key that it replaces stays beside it, since Time Travel may bring back data that needs it. Gives that one's name. */
export async function storeKey(cloudflare: Cloudflare, names: Names, key: string): Promise<string | undefined> {
  const former = await storedKey(cloudflare, names);
  if (former === key) return undefined;
  const keptAs = former && `${keyObject}-until-${new Date().toISOString().replaceAll(":", "")}`;
  if (keptAs) await putObject(cloudflare, objectPath(names.keyBucket, keptAs), former);
  await putObject(cloudflare, objectPath(names.keyBucket, keyObject), key);
  return keptAs;
}

/** Writes wrangler.toml as it is for this account into `folder`, and gives the flags that name it. */
export function writeConfig(folder: string, databaseId: string, vars: Record<string, string> = {}): string[] {
  const config = configIn(".");
  const file = join(folder, "wrangler.json");
  const forAccount = {
    ...config,
    main: join(root, config.main ?? ""),
    assets: { ...config.assets, directory: join(root, config.assets?.directory ?? "") },
    d1_databases: config.d1_databases?.map((database) => ({
      ...database,
      database_id: databaseId,
      migrations_dir: join(root, database.migrations_dir ?? ""),
    })),
    vars: { ...config.vars, ...vars },
    // What was set in the dashboard, such as MAIL_FROM, outlasts a deploy.
    keep_vars: true,
  };
  writeFileSync(file, JSON.stringify(forAccount));
  return ["--config", file];
}

/** In a file, since other users of a machine can read a command's arguments. */
export function writeSecrets(folder: string, secrets: Record<string, string>): string {
  const file = join(folder, "secrets.json");
  writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
  return file;
}
