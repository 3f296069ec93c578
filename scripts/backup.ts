import { dataDirSetting, runCommand } from "./lib/serve.ts";
import { inWords, readArguments, typedPath } from "./operate/arguments.ts";
import { backUpFolder } from "./operate/local-backup.ts";
import { backUpSite } from "./operate/remote-backup.ts";

const usage = `npm run backup -- [--local] [FILE]

Writes the workspace on Cloudflare, with its files and its key, to FILE.
  --local   back up $DATA_DIR instead`;

await runCommand(async () => {
  const { values, positionals } = readArguments(usage, { local: { type: "boolean" } }, 1);
  const file = typedPath(positionals[0] ?? `revel-${new Date().toISOString().replace(/:|\.\d+/g, "")}.tar.gz`);
  const summary = await (values.local ? backUpFolder(dataDirSetting(), file) : backUpSite(file));
  console.log(`Backed up ${inWords(summary)} to ${file}\nWhoever has this file can read everything: keep it safe.`);
});
