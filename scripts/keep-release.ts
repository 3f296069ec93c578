// Keeps what this version promises, for the tests of every later one: its API, its migrations and a workspace.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStage } from "./bench/stage.ts";
import { fillDemo } from "./demo/fill.ts";
import { root } from "./lib/lock.mjs";
import { openMailbox } from "./lib/mailbox.ts";
import { migrationsFolder } from "./lib/migrate.ts";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { buildWorker } from "./lib/worker-build.ts";
import { backUpFolder } from "./operate/local-backup.ts";
import { withScratch } from "./operate/scratch.ts";
import { knownMigrations } from "./operate/sqlite.ts";

/** Gives the OpenAPI document. */
async function fill(dataDir: string): Promise<string> {
  await using stage = await openStage(dataDir, await openMailbox(dataDir, { isQuiet: true }));
  await fillDemo(stage.site);
  return await (await fetch(`${stage.site}/api/v1/openapi.json`)).text();
}

function digestOf(migration: string): string {
  return createHash("sha256")
    .update(readFileSync(join(migrationsFolder, migration), "utf8").replaceAll("\r", ""))
    .digest("hex");
}

await runCommand(async () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const folder = join(root, "tests", "releases", version);
  if (existsSync(folder))
    throw new Error(`Version ${version} is kept already. Raise the version in package.json first.`);
  await buildWeb();
  await buildWorker();
  await withScratch(async (dataDir) => {
    const document = await fill(dataDir);
    mkdirSync(folder, { recursive: true });
    await backUpFolder(dataDir, join(folder, "workspace.tar.gz"));
    writeFileSync(join(folder, "openapi.json"), `${document}\n`);
  });
  const migrations = Object.fromEntries(knownMigrations().map((name) => [name, digestOf(name)]));
  writeFileSync(join(folder, "migrations.json"), `${JSON.stringify(migrations, null, 2)}\n`);
  console.log(`Kept in ${folder}`);
  process.exit(0);
});
