// The process that `serve` starts. It runs the bundled worker on Miniflare, which takes a fraction of the time
// of `wrangler dev` to start and to answer: there is no proxy, inspector or bundler.
import { globSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { prepareDataFolder } from "./local-config.ts";
import { printable } from "./mailbox.ts";
import { runtimeOptions } from "./migrate.ts";
import { host } from "./ports.ts";
import { type RuntimeSettings, runCommand } from "./serve.ts";
import { workerBundle, workerDist } from "./worker-build.ts";

const isVerbose = process.env.LOG_LEVEL === "info";

await runCommand(async () => {
  const { port, dataDir, siteUrl, assets, mailboxUrl }: RuntimeSettings = JSON.parse(process.argv[2] ?? "");
  const { file } = await prepareDataFolder(dataDir, siteUrl, assets, mailboxUrl);
  const { modulesRules: _, ...workerOptions } = unstable_getMiniflareWorkerOptions(file).workerOptions;
  const wasm = globSync("*.wasm", { cwd: workerDist }).map((name) => join(workerDist, name));
  await new Miniflare(
    convertV4MiniflareOptions({
      ...runtimeOptions(file),
      host,
      port,
      unsafeTriggerHandlers: true,
      unsafeHandleRuntimeRestart: () => process.exit(1),
      handleStructuredLogs: ({ level, message }) => {
        if (isVerbose || level === "warn" || level === "error") console.error(printable(message));
      },
      workers: [
        {
          ...workerOptions,
          name: "revel",
          modulesRoot: workerDist,
          modules: [
            { type: "ESModule", path: workerBundle },
            ...wasm.map((path) => ({ type: "CompiledWasm" as const, path })),
          ],
        },
      ],
    }),
  ).ready;
});
