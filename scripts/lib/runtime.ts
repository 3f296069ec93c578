// The process that `serve` starts. It runs the bundled worker on Miniflare, which takes a fraction of the time
// of `wrangler dev` to start and to answer: there is no proxy, inspector or bundler.
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { prepareDataFolder } from "./local-config.ts";
import { printable } from "./mailbox.ts";
import { runtimeOptions } from "./migrate.ts";
import { host } from "./ports.ts";
import { type RuntimeSettings, runCommand } from "./serve.ts";
import { revelWorker } from "./worker-options.ts";

const isVerbose = process.env.LOG_LEVEL === "info";

await runCommand(async () => {
  const { port, dataDir, siteUrl, assets, mailboxUrl }: RuntimeSettings = JSON.parse(process.argv[2] ?? "");
  const { file } = await prepareDataFolder(dataDir, siteUrl, assets, mailboxUrl);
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
      workers: [revelWorker(file)],
    }),
  ).ready;
});
