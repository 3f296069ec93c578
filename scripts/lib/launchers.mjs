import { execFileSync } from "node:child_process";
import { isRunning } from "./lock.mjs";

/** The process that started us and, if that is npm's shell, npm. @returns {number[]} */
function launchers() {
  try {
    const [grandparent, command] = execFileSync("ps", ["-o", "ppid=,comm=", "-p", String(process.ppid)], {
      encoding: "utf8",
    })
      .trim()
      .split(/\s+/);
    return /(^|\/)(da|ba)?sh$/.test(command ?? "") ? [process.ppid, Number(grandparent)] : [process.ppid];
  } catch {
    return [process.ppid];
  }
}

// Read at once: a launcher that ends during a long build could not be found afterwards.
const parents = process.env.npm_command ? launchers() : [];

/**
 * Tells when the npm that started us has gone, since the shell between us passes no signal on.
 * @param {() => void} stop
 */
export function whenLauncherEnds(stop) {
  setInterval(() => parents.every(isRunning) || stop(), 250).unref();
}
