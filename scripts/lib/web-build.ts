import { createHash } from "node:crypto";
import { cpSync, existsSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, withCheckoutLock } from "./lock.mjs";
import { collectPdfFonts, workerAssets } from "./pdf-fonts.ts";

export const webDist = join(root, "web", "dist");
export const viteConfig = join(root, "web", "vite.config.ts");
const reviewConfig = join(root, "web", "client-review.config.ts");

const stampFile = join(root, ".cache", "web-build");
const inputs = ["package-lock.json", "web/*.{ts,html}", "web/{src,public}/**", "db/model/**", "party/messages.ts"];

function fingerprint(): string {
  const hash = createHash("sha256");
  for (const file of globSync(inputs, { cwd: root }).sort()) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Builds the SPA, unless the last build was made from the same files. */
export async function buildWeb({ always = false } = {}): Promise<void> {
  await collectPdfFonts();
  await withCheckoutLock(async () => {
    const stamp = fingerprint();
    const isCurrent =
      existsSync(join(webDist, "index.html")) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp;
    if (isCurrent && !always) return;
    console.log("Building the app…");
    process.env.NODE_ENV = "production";
    const { build } = await import("vite");
    for (const configFile of [viteConfig, reviewConfig]) await build({ configFile, logLevel: "warn" });
    // A local server has one folder of assets, for the SPA and the worker alike.
    cpSync(workerAssets, webDist, { recursive: true });
    writeFileSync(stampFile, stamp);
  });
}
