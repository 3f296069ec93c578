import { readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "./lock.mjs";

// After a power cut the number may be another program's, so a server also keeps touching the file.
const staleAfterMs = 15_000;

const pidFile = (dataDir: string): string => join(dataDir, "server.pid");

/** Throws if a server is running on this folder. One that was killed leaves a file, which does not count. */
export function requireNoServer(dataDir: string): void {
  let pid = 0;
  try {
    const isFresh = Date.now() - statSync(pidFile(dataDir)).mtimeMs < staleAfterMs;
    if (isFresh) pid = Number(readFileSync(pidFile(dataDir), "utf8"));
  } catch {
    // No server has been here.
  }
  if (pid > 0 && pid !== process.pid && isRunning(pid))
    throw new Error(
      `Revel is already running on ${dataDir}, as process ${pid}. Stop it, or set DATA_DIR to another folder.`,
    );
}

/** Marks the folder as this process's until it ends. */
export function occupy(dataDir: string): void {
  requireNoServer(dataDir);
  writeFileSync(pidFile(dataDir), String(process.pid));
  setInterval(() => utimes(pidFile(dataDir), new Date(), new Date(), () => {}), 2000).unref();
  process.on("exit", () => rmSync(pidFile(dataDir), { force: true }));
}
