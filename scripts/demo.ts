import { rmSync } from "node:fs";
import { join } from "node:path";
import { fillDemo } from "./demo/fill.ts";
import { demoPassword } from "./demo/people.ts";
import { freePort } from "./lib/ports.ts";
import { dataDirSetting, portSetting, runCommand, serve } from "./lib/serve.ts";
import { buildWeb, webDist } from "./lib/web-build.ts";

await runCommand(async () => {
  // The port is checked first, so that a second start cannot empty a demo that is running.
  const port = await freePort(portSetting());
  const dataDir = join(dataDirSetting(), "demo");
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
