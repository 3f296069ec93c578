import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareDataFolder } from "./local-config.ts";
import { isRunning } from "./lock.mjs";
import { openMailbox } from "./mailbox.ts";
import { freePort, host, isHealthy, untilHealthy } from "./ports.ts";
import { spawnWrangler, stopWrangler } from "./wrangler.ts";

export function portSetting(): number {
  const port = Number(process.env.PORT || 8787);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new Error(`PORT must be a number from 1 to 65535, not "${process.env.PORT}".`);
  return port;
}

export function dataDirSetting(fallback = ".data"): string {
  return resolve(process.env.DATA_DIR || fallback);
}

/** Runs a command's work, and ends with its message rather than a stack if it fails. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/** The process that started us and, if that is npm's shell, npm: a shell passes no signal on. */
function launchers(): number[] {
  try {
    const [grandparent, command] = execFileSync("ps", ["-o", "ppid=,comm=", "-p", String(process.ppid)], {
      encoding: "utf8",
    })
      .trim()
      .split(/\s+/);
    return process.env.npm_command && /(^|\/)(da|ba)?sh$/.test(command ?? "")
      ? [process.ppid, Number(grandparent)]
      : [process.ppid];
  } catch {
    return [process.ppid];
  }
}

// Wrangler's greeting: its bindings, its hints, and a "ready" that may come before the port works.
const wranglerNoise = /Scheduled Workers|cdn-cgi|cron-triggers|Ready on|^\s*$/;

interface ServeOptions {
  port: number;
  dataDir: string;
  /** The built SPA. Without it, only the API is served. */
  assets?: string;
  /** Where people open the app, if something else stands in front of this port. */
  siteUrl?: string;
  /** Keeps running while the worker is broken, as it is in the middle of an edit. */
  toleratesFaults?: boolean;
}

/** Serves worker, D1, R2 and room on workerd, fires cron, and stops all of it when any part stops. */
export async function serve({ port, dataDir, assets, siteUrl, toleratesFaults }: ServeOptions): Promise<string> {
  const parents = process.env.npm_command ? launchers() : [];
  const url = `http://${host}:${await freePort(port)}`;
  const { file, crons } = await prepareDataFolder(dataDir, siteUrl ?? url, assets, await openMailbox(dataDir));
  const flags = [
    "--local",
    "--ip",
    host,
    "--port",
    String(port),
    "--inspector-port",
    "0",
    "--log-level",
    "warn",
    "--show-interactive-dev-session=false",
  ];
  const wrangler = spawnWrangler(["dev", "--config", file, ...flags], dataDir);
  for (const stream of [wrangler.stdout, wrangler.stderr]) {
    stream?.on("data", (chunk) => wranglerNoise.test(String(chunk)) || process.stderr.write(chunk));
  }

  let isStopping = false;
  const stop = async (code: number, reason?: string): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    if (reason) console.error(reason);
    await stopWrangler(wrangler);
    process.exit(code);
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop(0));
  wrangler.on("exit", () => stop(1, "The server has stopped."));
  // Wrangler restarts a workerd that has died, but may leave the port without an answer.
  wrangler.stderr?.on(
    "data",
    (chunk) => String(chunk).includes("runtime crashed") && stop(1, "The server has crashed."),
  );
  setInterval(() => parents.every(isRunning) || stop(0), 250);

  await untilHealthy(url);
  const tick = (): void => {
    for (const cron of crons) fetch(`${url}/cdn-cgi/local/scheduled?cron=${encodeURIComponent(cron)}`).catch(() => {});
  };
  tick();
  setInterval(tick, 60_000);
  if (!toleratesFaults) void untilDead(url).then(() => stop(1, "The server no longer answers."));
  return url;
}

async function untilDead(url: string): Promise<void> {
  for (let misses = 0; misses < 5; misses = (await isHealthy(url)) ? 0 : misses + 1) await sleep(2000);
}
