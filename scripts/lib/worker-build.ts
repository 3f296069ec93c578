import { rmSync } from "node:fs";
import { join } from "node:path";
import { unlessCurrent } from "./cached-build.ts";
import { root } from "./lock.mjs";
import { collectPdfFonts } from "./pdf-fonts.ts";
import { runWrangler } from "./wrangler.ts";

export const workerDist = join(root, ".cache", "worker");
export const workerBundle = join(workerDist, "index.js");

const inputs = ["package-lock.json", "wrangler.toml", "{worker,party}/**", "db/{model,schema,defaults}/**"];

/** Bundles the worker exactly as a deploy would. */
export async function buildWorker(): Promise<void> {
  await collectPdfFonts();
  await unlessCurrent({ name: "worker", inputs, output: workerBundle }, async () => {
    rmSync(workerDist, { recursive: true, force: true });
    await runWrangler(["deploy", "--dry-run", "--outdir", workerDist], join(root, ".cache"), root);
  });
}
