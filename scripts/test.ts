import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ensureBrowser } from "./lib/browser.ts";
import { root } from "./lib/lock.mjs";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";
import { buildWorker } from "./lib/worker-build.ts";

interface Tally {
  passed: number;
  failed: number;
}

/** Each line says which suite it is from, since the two run side by side. */
async function runSuite<Report>(tool: string, args: string, count: (report: Report) => Tally): Promise<Tally> {
  const file = join(root, ".cache", `${tool}.json`);
  rmSync(file, { force: true });
  const child = spawn(`${tool} ${args}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, NODE_ENV: "test", TEST_REPORT: file },
  });
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on("line", (line) => console.log(`[${tool}] ${line}`));
  const [status] = await once(child, "close");
  const { passed, failed } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, "utf8")))
    : { passed: 0, failed: 0 };
  // A suite can also fail outside any test.
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

await runCommand(async () => {
  ensureBrowser();
  await buildWeb();
  await buildWorker();
  const [unit, browser] = await Promise.all([
    runSuite("vitest", "run", (report: { numPassedTests: number; numFailedTests: number }) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
    })),
    runSuite("playwright", "test", ({ stats }: { stats: { expected: number; flaky: number; unexpected: number } }) => ({
      passed: stats.expected + stats.flaky,
      failed: stats.unexpected,
    })),
  ]);
  const failed = unit.failed + browser.failed;
  console.log(`${unit.passed + browser.passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
});
