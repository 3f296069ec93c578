import { createServer } from "vite";
import { freePort, host } from "./lib/ports.ts";
import { dataDirSetting, portSetting, runCommand, serve } from "./lib/serve.ts";
import { viteConfig } from "./lib/web-build.ts";

await runCommand(async () => {
  const port = await freePort(portSetting());
  const target = await serve({
    port: await freePort(),
    dataDir: dataDirSetting(),
    siteUrl: `http://${host}:${port}`,
    watches: true,
  });
  const vite = await createServer({
    configFile: viteConfig,
    server: { host, port, strictPort: true, proxy: { "/api/": { target, ws: true }, "/auth/v1/": { target } } },
  });
  await vite.listen();
  console.log(`Revel is ready at http://${host}:${port}, and reloads as you edit.`);
});
