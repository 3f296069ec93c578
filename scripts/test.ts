import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowser } from "./lib/browser.ts";
import { root } from "./lib/lock.mjs";
import { runCommand } from "./lib/serve.ts";
import { buildWeb } from "./lib/web-build.ts";

interface Tally {
  passed: number;
  failed: number;
}

function runSuite<Report>(command: string, reportFile: string, count: (report: Report) => Tally): Tally {
  const file = join(root, ".cache", reportFile);
  rmSync(file, { force: true });
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "test", TEST_REPORT: file },
  });
  const { passed, failed } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, "utf8")))
    : { passed: 0, failed: 0 };
  // A suite can also fail outside any test.
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

await runCommand(async () => {
  ensureBrowser();
  await buildWeb();
  const unit = runSuite("vitest run", "vitest.json", (report: { numPassedTests: number; numFailedTests: number }) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
  }));
  const browser = runSuite(
    "playwright test",
    "playwright.json",
    ({ stats }: { stats: { expected: number; unexpected: number } }) => ({
      passed: stats.expected,
      failed: stats.unexpected,
    }),
  );
  const failed = unit.failed + browser.failed;
  console.log(`${unit.passed + browser.passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
});
