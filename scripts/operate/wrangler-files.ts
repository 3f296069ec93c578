// The two wrangler.toml files are the one place where an installation's names are set.
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Unstable_RawConfig } from "wrangler";
import { root } from "../lib/lock.mjs";

export interface Names {
  worker: string;
  database: string;
  bucket: string;
  /** Holds the copy of SECRET_KEY that backups read. The worker has no binding to it. */
  keyBucket: string;
  project: string;
}

export function configIn(folder: string): Unstable_RawConfig {
  // Loaded on demand, as it takes a second and a local backup does without.
  const wrangler: typeof import("wrangler") = createRequire(import.meta.url)("wrangler");
  return wrangler.experimental_readRawConfig({ config: join(root, folder, "wrangler.toml") }).rawConfig;
}

export function namesOf(): Names {
  const [worker, pages] = [configIn("."), configIn("web")];
  const [database, bucket] = [worker.d1_databases?.[0]?.database_name, worker.r2_buckets?.[0]?.bucket_name];
  if (!worker.name || !database || !bucket || !pages.name)
    throw new Error("The wrangler.toml files must name the worker, its database, its bucket and the Pages project.");
  if (pages.services?.[0]?.service !== worker.name)
    throw new Error(`web/wrangler.toml must have service = "${worker.name}", the name in wrangler.toml.`);
  return { worker: worker.name, database, bucket, keyBucket: `${worker.name}-key`, project: pages.name };
}
