import { cpSync } from "node:fs";
import { join } from "node:path";
import { unlessCurrent } from "./cached-build.ts";
import { root } from "./lock.mjs";
import { collectPdfFonts, workerAssets } from "./pdf-fonts.ts";

export const webDist = join(root, "web", "dist");
export const viteConfig = join(root, "web", "vite.config.ts");
const reviewConfig = join(root, "web", "client-review.config.ts");

const inputs = [
  "package-lock.json",
  "web/*.{ts,html}",
  "web/{src,public}/**",
  "db/model/**",
  "docs/guide/*.md",
  "party/messages.ts",
];

/** Builds the SPA, unless the last build was made from the same files. */
export async function buildWeb(): Promise<void> {
  await collectPdfFonts();
  await unlessCurrent({ name: "web", inputs, output: join(webDist, "index.html") }, async () => {
    console.log("Building the app…");
    process.env.NODE_ENV = "production";
    const { build } = await import("vite");
    for (const configFile of [viteConfig, reviewConfig]) await build({ configFile, logLevel: "warn" });
    // A local server has one folder of assets, for the SPA and the worker alike.
    cpSync(workerAssets, webDist, { recursive: true });
  });
}
