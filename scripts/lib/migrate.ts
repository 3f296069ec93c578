import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type V4SharedOptions } from "miniflare";
import { unstable_splitSqlQuery } from "wrangler";
import { root } from "./lock.mjs";

export const migrationsFolder = join(root, "db", "migrations");

/** The id names the local file, so it must not follow the one that a deploy is given. */
export const localDatabaseId = "revel";

/** Keeps D1, R2 and the room where wrangler's commands look for them, and lets nothing call out. */
export function runtimeOptions(configFile: string): V4SharedOptions {
  const folder = join(dirname(configFile), ".wrangler");
  return {
    resourcePersistencePath: join(folder, "state", "v3"),
    resourceTmpPath: join(folder, "tmp"),
    unsafeDevRegistryPath: join(folder, "registry"),
    cf: false,
    logRequests: false,
  };
}

// The table is wrangler's own, so `wrangler d1 migrations` agrees on what has been applied.
const script = `export default {
  async fetch(request, { DB }) {
    await DB.exec("create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)");
    const applied = (await DB.prepare("select name from d1_migrations").raw()).flat();
    for (const { name, statements } of await request.json()) {
      if (applied.includes(name)) continue;
      const record = DB.prepare("insert into d1_migrations (name) values (?)").bind(name);
      try {
        await DB.batch([...statements.map((sql) => DB.prepare(sql)), record]);
      } catch (error) {
        return new Response("The migration " + name + " failed: " + error.message, { status: 500 });
      }
    }
    return new Response();
  },
};`;

/** Applies each missing migration, whole or not at all. Wrangler's command would start workerd anew for each. */
export async function migrate(configFile: string): Promise<void> {
  const migrations = globSync("*.sql", { cwd: migrationsFolder })
    .sort()
    .map((name) => ({ name, statements: unstable_splitSqlQuery(readFileSync(join(migrationsFolder, name), "utf8")) }));
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      ...runtimeOptions(configFile),
      modules: true,
      script,
      d1Databases: { DB: localDatabaseId },
    }),
  );
  try {
    const response = await runtime.dispatchFetch("http://localhost", {
      method: "POST",
      body: JSON.stringify(migrations),
    });
    const fault = await response.text();
    if (!response.ok) throw new Error(fault);
  } finally {
    await runtime.dispose();
  }
}
