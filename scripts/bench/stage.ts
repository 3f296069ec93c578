// Revel, the recorder and the bare Worker in one workerd, over one database. Each has a socket of its own.
import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { prepareDataFolder } from "../lib/local-config.ts";
import { runtimeOptions } from "../lib/migrate.ts";
import { freePort, host } from "../lib/ports.ts";
import { webDist } from "../lib/web-build.ts";
import { workerDist } from "../lib/worker-build.ts";
import { revelWorker } from "../lib/worker-options.ts";

process.env.WRANGLER_LOG ??= "warn";

export interface Stage extends AsyncDisposable {
  /** With the SPA in front. */
  site: string;
  revel: string;
  recorder: string;
  bare: string;
  evictRoom(webSockets: "close" | "hibernate"): Promise<void>;
}

function moduleOf(name: string): { type: "ESModule"; path: string; contents: string } {
  const source = readFileSync(join(import.meta.dirname, "workers", `${name}.ts`), "utf8");
  return { type: "ESModule", path: join(workerDist, `${name}.js`), contents: stripTypeScriptTypes(source) };
}

export async function openStage(dataDir: string, mailboxUrl: string, wantedPort = 0): Promise<Stage> {
  const port = wantedPort || (await freePort());
  const site = `http://${host}:${port}`;
  const { file } = await prepareDataFolder(dataDir, site, webDist, mailboxUrl);
  const revel = { ...revelWorker(file), unsafeDirectSockets: [{ host }] };
  const { compatibilityDate, compatibilityFlags, d1Databases, bindings, modulesRoot, unsafeDirectSockets } = revel;
  const beside = { compatibilityDate, compatibilityFlags, d1Databases, modulesRoot, unsafeDirectSockets };
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      ...runtimeOptions(file),
      host,
      port,
      workers: [
        revel,
        {
          ...beside,
          name: "recorder",
          bindings,
          modules: [moduleOf("recorder"), ...revel.modules],
          durableObjects: { ROOM: { className: "Room", scriptName: "revel" } },
        },
        {
          ...beside,
          name: "bare",
          modules: [moduleOf("bare")],
          durableObjects: { ROOM: { className: "BareRoom", useSQLite: true } },
        },
      ],
    }),
  );
  const originOf = async (name: string): Promise<string> => (await runtime.unsafeGetDirectURL(name)).origin;
  return {
    site,
    revel: await originOf("revel"),
    recorder: await originOf("recorder"),
    bare: await originOf("bare"),
    evictRoom: (webSockets) => runtime.unsafeEvictDurableObject("revel", "Room", { name: "workspace", webSockets }),
    [Symbol.asyncDispose]: () => runtime.dispose(),
  };
}
