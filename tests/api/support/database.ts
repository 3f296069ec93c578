import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";

const largeBytes = 8_000_000;

let tables;

async function migrate() {
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  const { results } = await env.DB.prepare(
    "select name from sqlite_master where type = 'table' and name not like 'sqlite%' and name not like '\\_cf%' escape '\\' and name != 'd1_migrations'",
  ).all();
  const columns = await env.DB.batch(results.map(({ name }) => env.DB.prepare(`pragma table_info(${name})`)));
  return results.map(({ name }, index) => ({
    name,
    columns: columns[index].results.map((column) => `"${column.name}"`),
  }));
}

/** Every stored row, in the form that `resetDatabase` takes. */
export async function copyDatabase() {
  const all = await env.DB.batch(tables.map(({ name, columns }) => env.DB.prepare(`select ${columns} from ${name}`)));
  return tables.flatMap((table, index) =>
    all[index].results.length ? { ...table, rows: JSON.stringify(all[index].results.map(Object.values)) } : [],
  );
}

/** Leaves the migrated database with nothing but the rows of a copy. */
export async function resetDatabase(copy = []) {
  // Deleting checks foreign keys row by row, so a large database is quicker to make anew.
  if (!tables || (await env.DB.prepare("select 1").all()).meta.size_after > largeBytes) {
    await reset();
    tables = await migrate();
  }
  await env.DB.batch([
    env.DB.prepare("pragma defer_foreign_keys = on"),
    ...tables.map(({ name }) => env.DB.prepare(`delete from ${name}`)),
    ...copy.map(({ name, columns, rows }) =>
      env.DB.prepare(
        `insert into ${name} (${columns}) select ${columns.map((_, index) => `value ->> ${index}`)} from json_each(?)`,
      ).bind(rows),
    ),
  ]);
}
