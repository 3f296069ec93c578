// docs/performance.md describes the method.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compareOnboarding, compareWithBaseline } from "./bench/baseline.ts";
import { compareReports, compareSizes } from "./bench/growth.ts";
import { measurePixels } from "./bench/pixels.ts";
import { fillWorkspaces, openWorkspace } from "./bench/workspaces.ts";
import { root } from "./lib/lock.mjs";
import { openMailbox } from "./lib/mailbox.ts";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { buildWorker } from "./lib/worker-build.ts";

async function measure(folder: string, tasks: number, chosen: string[]): Promise<void> {
  const mailboxUrl = await openMailbox(folder, { isQuiet: true });
  const [smallSize, largeSize] = [tasks.toLocaleString("en"), (tasks * 10).toLocaleString("en")];
  if (!existsSync(join(folder, "large"))) {
    console.log(`Filling two workspaces, with ${smallSize} and ${largeSize} tasks…`);
    await fillWorkspaces(folder, mailboxUrl, tasks);
  }
  await using small = await openWorkspace(join(folder, "small"), mailboxUrl);
  await using large = await openWorkspace(join(folder, "large"), mailboxUrl);
  const parts: Record<string, () => Promise<void>> = {
    baseline: async () => {
      await compareWithBaseline(small, smallSize);
      await compareWithBaseline(large, largeSize);
    },
    growth: () => compareSizes(small, large),
    reports: () => compareReports(large, largeSize),
    onboarding: () => compareOnboarding(small, smallSize),
    pixels: () => measurePixels(small, smallSize),
  };
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(", ")}.`);
  for (const [name, run] of Object.entries(parts)) if (!chosen.length || chosen.includes(name)) await run();
  console.log(`\n${readFileSync(join(root, ".cache", "first-load.txt"), "utf8")}`);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    options: { tasks: { type: "string", default: "50000" }, keep: { type: "string" } },
    allowPositionals: true,
  });
  const tasks = Number(values.tasks);
  if (!(tasks >= 500 && tasks <= 100_000 && tasks % 500 === 0))
    throw new Error("--tasks must be a multiple of 500, up to 100000.");
  await buildWeb();
  await buildWorker();
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
  const folder = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), "revel-bench-"));
  try {
    await measure(folder, tasks, positionals);
  } finally {
    if (!values.keep) rmSync(folder, { recursive: true, force: true });
  }
  process.exit(0);
});
