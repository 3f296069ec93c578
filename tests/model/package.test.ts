import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the packed project, once installed, makes itself a whole checkout and runs its commands there", () => {
  const folder = mkdtempSync(join(tmpdir(), "revel-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const site = join(folder, "site");
  const [installed, app] = [join(site, "node_modules", "revel"), join(site, ".revel")];
  for (const path of [installed, join(app, "node_modules")]) mkdirSync(path, { recursive: true });
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder]);
  execFileSync("tar", ["xzf", globSync(join(folder, "*.tgz"))[0], "--strip-components=1", "-C", installed]);

  // The install takes a minute, so the checkout is told that it is done, and finds this project's packages above it.
  copyFileSync("package-lock.json", join(app, "node_modules", ".package-lock.json"));
  symlinkSync(resolve("node_modules", "node"), join(app, "node_modules", "node"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

  const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const revel = (...args) => execFileSync(join(installed, bin.revel), args, { cwd: site, stdio: "pipe" }).toString();
  expect(revel("backup", "--help")).toContain("--local");
  expect(() => revel("strat")).toThrow('Revel does not know "strat"');

  const needed = ["{db,docs,party,scripts,worker}/**/*.*", "web/{functions,public,src}/**/*.*", "web/public/_*"];
  const filesIn = (cwd) => globSync([...needed, "web/*.*", "wrangler.toml", "tsconfig*.json"], { cwd }).sort();
  expect(filesIn(app)).toEqual(filesIn("."));
  expect(readFileSync(join(app, "package-lock.json"), "utf8")).toBe(readFileSync("package-lock.json", "utf8"));
}, 120_000);
