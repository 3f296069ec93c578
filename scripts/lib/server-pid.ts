import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "./lock.mjs";

const pidFile = (dataDir: string): string => join(dataDir, "server.pid");

/** Throws if a server is running on this folder. One that was killed leaves a file, which does not count. */
export function requireNoServer(dataDir: string): void {
  let pid = 0;
  try {
    pid = Number(readFileSync(pidFile(dataDir), "utf8"));
  } catch {
    // No server has been here.
  }
  if (pid > 0 && pid !== process.pid && isRunning(pid))
    throw new Error(
      `Revel is already running on ${dataDir}, as process ${pid}. Stop it, or set DATA_DIR to another folder. If that process is something else, delete ${pidFile(dataDir)}.`,
    );
}

/** Marks the folder as this process's until it ends. */
export function occupy(dataDir: string): void {
  requireNoServer(dataDir);
  writeFileSync(pidFile(dataDir), String(process.pid));
  process.on("exit", () => rmSync(pidFile(dataDir), { force: true }));
}
