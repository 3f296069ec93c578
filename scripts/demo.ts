import { rmSync } from "node:fs";
import { join } from "node:path";
import { fillDemo } from "./demo/fill.ts";
import { demoPassword } from "./demo/people.ts";
import { freePort } from "./lib/ports.ts";
import { dataDirSetting, portSetting, runCommand, serve } from "./lib/serve.ts";
import { requireNoServer } from "./lib/server-pid.ts";
import { buildWeb, webDist } from "./lib/web-build.ts";

await runCommand(async () => {
  const port = await freePort(portSetting());
  const dataDir = join(dataDirSetting(), "demo");
  requireNoServer(dataDir);
  rmSync(dataDir, { recursive: true, force: true });
  await buildWeb();
  const url = await serve({ port, dataDir, assets: webDist });
  console.log("Filling the demo…");
  const staff = await fillDemo(url);
  console.log(
    `\nThe demo is ready at ${url}\nIts agency is made up, and is made anew on each start. Sign in with the password "${demoPassword}" as:\n`,
  );
  for (const { email, role, name } of staff) console.log(`  ${email.padEnd(28)}${name}, ${role}`);
});
