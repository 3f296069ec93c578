import { globSync } from "node:fs";
import { join } from "node:path";
import type { V4WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { workerBundle, workerDist } from "./worker-build.ts";

type RevelWorker = V4WorkerOptions & {
  modulesRoot: string;
  modules: { type: "ESModule" | "CompiledWasm"; path: string }[];
};

/** The bundled worker under a local config, as Miniflare takes it. */
export function revelWorker(configFile: string): RevelWorker {
  const { modulesRules: _, ...bindings } = unstable_getMiniflareWorkerOptions(configFile).workerOptions;
  const wasm = globSync("*.wasm", { cwd: workerDist }).map((name) => join(workerDist, name));
  return {
    ...bindings,
    name: "revel",
    modulesRoot: workerDist,
    modules: [
      { type: "ESModule", path: workerBundle },
      ...wasm.map((path) => ({ type: "CompiledWasm" as const, path })),
    ],
  };
}
