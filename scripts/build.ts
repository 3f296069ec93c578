// Builds all that a deploy uploads, offline: the SPA, the worker and the Pages Function.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lib/lock.mjs";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { buildWorker } from "./lib/worker-build.ts";
import { runWrangler } from "./lib/wrangler.ts";

await runCommand(async () => {
  const cache = join(root, ".cache");
  await buildWeb();
  console.log(readFileSync(join(cache, "first-load.txt"), "utf8"));
  await buildWorker();
  await runWrangler(
    ["pages", "functions", "build", "--outdir", join(cache, "pages-function")],
    cache,
    join(root, "web"),
  );
  console.log("The worker and the Pages Function are ready to deploy.");
});
