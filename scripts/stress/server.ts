import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { openMailbox } from "../lib/mailbox.ts";
import { freePort, host, untilHealthy } from "../lib/ports.ts";
import { spawnOffline, stopWrangler } from "../lib/wrangler.ts";

export interface Server extends AsyncDisposable {
  url: string;
  faults: { kills: number; evictions: number };
  /** Ends workerd without warning, and starts it again on the same data. */
  killAndRestart(): Promise<void>;
  evictRoom(): void;
}

export async function startServer(dataDir: string): Promise<Server> {
  const [port, mailboxUrl] = [await freePort(), await openMailbox(dataDir, { isQuiet: true })];
  const [url, faults] = [`http://${host}:${port}`, { kills: 0, evictions: 0 }];
  const start = async (): Promise<ChildProcess> => {
    const started = spawnOffline(
      [join(import.meta.dirname, "server-process.ts"), dataDir, mailboxUrl, String(port)],
      dataDir,
    );
    started.stderr?.pipe(process.stderr);
    if (started.stdout) createInterface(started.stdout).on("line", (line) => line === "evicted" && faults.evictions++);
    await untilHealthy(url);
    return started;
  };
  let child = await start();
  return {
    url,
    faults,
    killAndRestart: async () => {
      const ended = once(child, "exit");
      process.kill(-Number(child.pid), "SIGKILL");
      await ended;
      faults.kills++;
      child = await start();
    },
    evictRoom: () => void child.kill("SIGUSR2"),
    [Symbol.asyncDispose]: () => stopWrangler(child),
  };
}
