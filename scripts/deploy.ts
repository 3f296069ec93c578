import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { runWrangler } from "./lib/wrangler.ts";
import { readArguments, typedPath } from "./operate/arguments.ts";
import { type Choices, deploySite, pagesFolder } from "./operate/deploy-site.ts";
import { writeConfig } from "./operate/installation.ts";
import { withScratch } from "./operate/scratch.ts";
import { knownMigrations } from "./operate/sqlite.ts";
import { namesOf } from "./operate/wrangler-files.ts";

const regions = ["weur", "eeur", "wnam", "enam", "apac", "oc"];

const usage = `npm run deploy -- [--region REGION] [--site-url URL] [--key-file FILE] [--dry-run]

Deploys Revel to Cloudflare, and creates what is missing there. It is safe to run again.
  --region     where a new database and new buckets go: ${regions.join(", ")}; by default near this machine
  --site-url   a domain of your own that leads to the Pages project; it is remembered
  --key-file   a file with the workspace's SECRET_KEY, should Cloudflare's copy be lost
  --dry-run    build everything and tell the steps, offline`;

const options = {
  region: { type: "string" },
  "site-url": { type: "string" },
  "key-file": { type: "string" },
  "dry-run": { type: "boolean" },
} as const;

function originOf(address: string): string {
  const url = URL.parse(address);
  if (url?.href === `${url?.origin}/` && (url.protocol === "https:" || url.hostname === "127.0.0.1")) return url.origin;
  throw new Error(`--site-url must be an https address without a path, such as https://revel.example.com.`);
}

function keyIn(file: string): string {
  const key = readFileSync(typedPath(file), "utf8").trim();
  if (!/^\S{32,}$/.test(key)) throw new Error("--key-file must hold just the key, of 32 characters or more.");
  return key;
}

async function tryBundles(folder: string): Promise<void> {
  const config = writeConfig(folder, "00000000-0000-4000-8000-000000000000");
  await runWrangler(["deploy", "--dry-run", ...config], folder);
  await runWrangler(["pages", "functions", "build", "--outdir", join(folder, "function")], folder, pagesFolder);
}

function plan({ region, siteUrl }: Choices): string {
  const { worker, database, bucket, keyBucket, project } = namesOf();
  return `The app, the worker and the Pages Function build. Nothing was sent to Cloudflare. A deploy would:
  1. create what is missing, ${region ? `in ${region}` : "near this machine"}: the buckets ${bucket} and ${keyBucket}, and the database ${database}
  2. make a key unless there is one, and create the Pages project ${project} if it is missing
  3. apply those of the ${knownMigrations().length} migrations that the database lacks
  4. deploy the worker ${worker} with its secrets, and then the pages
  5. wait until ${siteUrl ?? "the site"} is healthy, and print the link that claims a new workspace`;
}

await runCommand(async () => {
  const { values } = readArguments(usage, options, 0);
  const { region, "site-url": address, "key-file": keyFile } = values;
  if (region && !regions.includes(region)) throw new Error(`--region must be one of ${regions.join(", ")}.`);
  const choices = {
    region,
    siteUrl: address ? originOf(address) : undefined,
    key: keyFile ? keyIn(keyFile) : undefined,
  };
  await buildWeb();
  if (values["dry-run"]) {
    await withScratch(tryBundles);
    return console.log(plan(choices));
  }
  const { siteUrl, claimToken } = await withScratch((folder) => deploySite(folder, choices));
  console.log(`\nRevel is live at ${siteUrl}`);
  if (!claimToken) return;
  console.log(
    process.env.GITHUB_ACTIONS
      ? "Nobody has claimed it yet. Others may read this log, so run `npm run deploy` on your own machine for the link."
      : `Open this link to make the admin's account. It works once:\n\n  ${siteUrl}/?claim_token=${claimToken}`,
  );
});
