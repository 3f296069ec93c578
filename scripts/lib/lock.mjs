// Plain JavaScript, as it runs before the install, on whatever Node the machine has.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where nothing collects ended processes, as in many containers, they stay listed. @param {number} pid */
function isZombie(pid) {
  try {
    return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** @param {number} pid @returns {boolean} */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/** @param {string} file @returns {boolean} */
function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch {
    try {
      const holder = Number(readFileSync(file, "utf8"));
      if (holder && !isRunning(holder)) rmSync(file);
    } catch {
      // Its holder has just let go.
    }
    return false;
  }
}

/**
 * Keeps two instances that start from one checkout from installing or building at once.
 * @param {() => void | Promise<void>} work
 * @param {string} [checkout]
 * @returns {Promise<void>}
 */
export async function withCheckoutLock(work, checkout = root) {
  mkdirSync(join(checkout, ".cache"), { recursive: true });
  const file = join(checkout, ".cache", "lock");
  while (!take(file)) await sleep(250);
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}
