// What the worker's isolate holds during the largest imports. A local workerd does not enforce the 128 MB.
import { setTimeout as sleep } from "node:timers/promises";
import type { Import } from "../../db/model/import/shapes.ts";
import type { ApiClient } from "../lib/api-client.ts";
import { largeFiles } from "./import-files.ts";
import { withServer } from "./server.ts";

// Every collection is a full one, so what it leaves is what is held.
const flags = "--trace-gc --trace-gc-verbose --gc-global --min-semi-space-size=128 --max-semi-space-size=128";

let [heap, peak] = [0, 0];

function readTrace(line: string): void {
  const [, left] = /Mark-Compact .*?-> ([\d.]+)/.exec(line) ?? [];
  const [, buffers] = /Backing store memory: +(\d+) KB/.exec(line) ?? [];
  if (left) heap = Number(left);
  if (buffers) [peak, heap] = [Math.max(peak, heap + Number(buffers) / 1024), 0];
}

async function peakOf(work: () => Promise<unknown>): Promise<string> {
  peak = 0;
  await work();
  return `${Math.round(peak)} MB`;
}

async function untilEnded(api: ApiClient, id: string): Promise<void> {
  for (;;) {
    const { status, error, created } = await api.get<Import>(`/imports/${id}`);
    if (status === "failed") throw new Error(`The import failed: ${error}`);
    if (status === "done" && created !== 50_000) throw new Error(`The import made only ${created} records.`);
    if (status === "done") return;
    await sleep(1000);
  }
}

const chosen = process.argv.slice(2);
for (const [name, { label, target, make }] of Object.entries(largeFiles)) {
  if (chosen.length && !chosen.includes(name)) continue;
  await withServer({ LOG_LEVEL: "info", MINIFLARE_WORKERD_V8_FLAGS: flags }, readTrace, async (api) => {
    const [file, path] = [make(), `/imports?target=${target}`];
    const preview = await peakOf(() => api.upload(`${path}&dry_run=true`, file));
    const real = await peakOf(async () => untilEnded(api, (await api.upload<Import>(path, file)).id));
    console.log(`${label}: ${preview} in the dry run, ${real} in the import`);
  });
}
