// Runs `npm ci` unless node_modules matches the lockfile. It brings Node 24, on which all other scripts run.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root, withCheckoutLock } from "./lib/lock.mjs";

// A package that was packed without its scripts has none.
const hasLockfile = existsSync(join(root, "package-lock.json"));

/** @param {string} file @returns {Record<string, {version?: string, optional?: boolean, devOptional?: boolean}>} */
function packagesIn(file) {
  try {
    return JSON.parse(readFileSync(join(root, file), "utf8")).packages;
  } catch {
    return {};
  }
}

/** @returns {boolean} */
function isCurrent() {
  if (!hasLockfile) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || (installed[path] ? installed[path].version === version : optional),
  );
}

await withCheckoutLock(() => {
  if (isCurrent()) return;
  console.log("Installing packages…");
  // The install replaces node_modules, so it must not run on the Node in there.
  const PATH = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.startsWith(join(root, "node_modules")))
    .join(delimiter);
  const { status } = spawnSync(`npm ${hasLockfile ? "ci" : "install"} --include=dev --loglevel=error`, {
    cwd: root,
    stdio: "inherit",
    shell: true,
    env: { ...process.env, PATH },
  });
  process.exitCode = status ?? 1;
});
