import { dataDirSetting, runCommand } from "./lib/serve.ts";
import { inWords, readArguments, typedPath } from "./operate/arguments.ts";
import { type Restored, restoreFolder } from "./operate/local-backup.ts";
import { restoreSite } from "./operate/remote-backup.ts";

const usage = `npm run restore -- [--local] [--replace] FILE

Restores the backup FILE to the site on Cloudflare.
  --local     restore to $DATA_DIR instead
  --replace   go ahead although a workspace is there`;

await runCommand(async () => {
  const { values, positionals } = readArguments(usage, { local: { type: "boolean" }, replace: { type: "boolean" } }, 1);
  if (!positionals[0]) throw new Error(`Name the backup to restore.\n\n${usage}`);
  const [file, dataDir] = [typedPath(positionals[0]), dataDirSetting()];
  const restored: Restored = await (values.local ? restoreFolder(file, dataDir, values) : restoreSite(file, values));
  console.log(`Restored ${inWords(restored)} of ${restored.created_at} to ${values.local ? dataDir : "Cloudflare"}`);
  if (restored.keptIn) console.log(`The workspace that was there is kept in ${restored.keptIn}`);
});
