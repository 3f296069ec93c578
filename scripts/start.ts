import { dataDirSetting, portSetting, runCommand, serve } from "./lib/serve.ts";
import { buildWeb, webDist } from "./lib/web-build.ts";

await runCommand(async () => {
  const options = { port: portSetting(), dataDir: dataDirSetting(), assets: webDist };
  await buildWeb();
  console.log(`Revel is ready at ${await serve(options)}\nIts data is in ${options.dataDir}`);
});
