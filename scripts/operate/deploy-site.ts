import { createHmac, randomBytes } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../lib/lock.mjs";
import { isHealthy } from "../lib/ports.ts";
import { webDist } from "../lib/web-build.ts";
import { type Cloudflare, signIn } from "./cloudflare.ts";
import {
  type DatabaseState,
  findDatabase,
  stateOf,
  storedKey,
  storeKey,
  writeConfig,
  writeSecrets,
} from "./installation.ts";
import { keyOpens } from "./secret-key.ts";
import { unknownAmong } from "./sqlite.ts";
import { type Names, namesOf } from "./wrangler-files.ts";

export interface Choices {
  region?: string;
  siteUrl?: string;
  key?: string;
}

export interface Deployed {
  siteUrl: string;
  /** Set as long as nobody has signed up. */
  claimToken?: string;
}

interface Project {
  subdomain: string;
  production_branch: string;
}

interface Binding {
  name: string;
  text?: string;
}

export const pagesFolder = join(root, "web");

/** Makes what `find` does not find. */
async function ensure<Found>(
  what: string,
  find: () => Promise<Found | undefined>,
  create: () => Promise<unknown>,
): Promise<Found> {
  const existing = await find();
  if (existing) return existing;
  console.log(`Creating ${what}…`);
  await create();
  const created = await find();
  if (!created) throw new Error(`Cloudflare does not show ${what} yet. Run this again.`);
  return created;
}

function checkDatabase({ tables, migrations }: DatabaseState, name: string): void {
  const [unknown] = unknownAmong(migrations);
  if (unknown || (tables.length && !migrations.length))
    throw new Error(
      `The database "${name}" is of a newer Revel or of another app${unknown ? ` (it has ${unknown})` : ""}. Update this checkout, or choose other names in wrangler.toml.`,
    );
}

/** A new key is made only where none can be in use: it would cost the workspace all that is encrypted. */
async function chooseKey(known: string | undefined, { sealedSamples }: DatabaseState, names: Names): Promise<string> {
  const key = known ?? randomBytes(32).toString("hex");
  if (await keyOpens(key, sealedSamples)) return key;
  const fault = known ? "The key does not open this workspace" : `The bucket "${names.keyBucket}" has no key`;
  throw new Error(`${fault}, so nothing was deployed. Give its SECRET_KEY with --key-file FILE; every backup has it.`);
}

async function ensureStores(cloudflare: Cloudflare, names: Names, region?: string): Promise<string> {
  const location = region ? ["--location", region] : [];
  const create = (...args: string[]): Promise<string> =>
    cloudflare.wrangler([...args, ...location, "--update-config=false"]);
  // The buckets first: R2 is the one thing that an account must switch on by hand.
  for (const bucket of [names.bucket, names.keyBucket])
    await ensure(
      `the bucket ${bucket}`,
      () => cloudflare.ask(`/r2/buckets/${bucket}`),
      () => create("r2", "bucket", "create", bucket),
    );
  return ensure(
    `the database ${names.database}`,
    () => findDatabase(cloudflare, names.database),
    () => create("d1", "create", names.database),
  );
}

function ensureProject(cloudflare: Cloudflare, name: string): Promise<Project> {
  return ensure(
    `the Pages project ${name}`,
    async () => (await cloudflare.ask<Project>(`/pages/projects/${name}`))?.result,
    () => cloudflare.wrangler(["pages", "project", "create", name, "--production-branch", "main"], pagesFolder),
  );
}

/** The API answers through Pages, and the pages are those that were just built. */
async function untilLive(siteUrl: string): Promise<void> {
  const script = /\/assets\/[^"]+\.js/.exec(readFileSync(join(webDist, "index.html"), "utf8"))?.[0] ?? "";
  const showsBuild = (): Promise<boolean> =>
    fetch(siteUrl, { signal: AbortSignal.timeout(10_000) })
      .then(async (response) => (await response.text()).includes(script))
      .catch(() => false);
  // A new project's address takes a while to be known.
  const deadline = Date.now() + 300_000;
  while (!((await isHealthy(siteUrl)) && (await showsBuild()))) {
    if (Date.now() > deadline)
      throw new Error(
        `All is uploaded, but after five minutes ${siteUrl} does not answer with this version. Check the address and the worker's logs, and run this again.`,
      );
    await sleep(3000);
  }
}

/** Each step leaves a site that works: migrations only add, and a new worker still serves the old pages. */
export async function deploySite(folder: string, choices: Choices): Promise<Deployed> {
  const [names, cloudflare] = [namesOf(), await signIn(folder)];
  const databaseId = await ensureStores(cloudflare, names, choices.region);
  const state = await stateOf(cloudflare, databaseId);
  checkDatabase(state, names.database);
  const key = await chooseKey(choices.key ?? (await storedKey(cloudflare, names)), state, names);
  await storeKey(cloudflare, names, key);
  const project = await ensureProject(cloudflare, names.project);

  const worker = await cloudflare.ask<{ bindings?: Binding[] }>(`/workers/scripts/${names.worker}/settings`);
  const variable = (name: string): string | undefined =>
    worker?.result.bindings?.find((each) => each.name === name)?.text;
  const siteUrl = choices.siteUrl ?? variable("SITE_URL") ?? `https://${project.subdomain}`;
  const config = writeConfig(folder, databaseId, {
    SITE_URL: siteUrl,
    LOG_REQUESTS: variable("LOG_REQUESTS") ?? "true",
  });
  // Made from the key, so that a later run can print the link again.
  const claimToken = createHmac("sha256", key).update("claim").digest("base64url");

  console.log("Migrating the database…");
  await cloudflare.wrangler(["d1", "migrations", "apply", "DB", "--remote", ...config]);
  console.log("Deploying the worker…");
  // With its secrets in the same upload, the worker is never open to a stranger's first sign-up.
  const secrets = writeSecrets(folder, { SECRET_KEY: key, CLAIM_TOKEN: claimToken });
  await cloudflare.wrangler(["deploy", "--secrets-file", secrets, ...config]);
  console.log("Deploying the pages…");
  const pages = join(folder, "pages");
  // The fonts of PDFs went up with the worker.
  cpSync(webDist, pages, { recursive: true, filter: (path) => basename(path) !== "pdf-fonts" });
  const target = ["--project-name", names.project, "--branch", project.production_branch, "--commit-dirty=true"];
  await cloudflare.wrangler(["pages", "deploy", pages, ...target], pagesFolder);
  console.log(`Waiting for ${siteUrl}…`);
  await untilLive(siteUrl);
  return { siteUrl, claimToken: state.isClaimed ? undefined : claimToken };
}
