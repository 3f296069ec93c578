import type { ChildProcess } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { whenLauncherEnds } from "./launchers.mjs";
import { openMailbox } from "./mailbox.ts";
import { freePort, host, isListening, untilHealthy } from "./ports.ts";
import { occupy } from "./server-pid.ts";
import { buildWorker } from "./worker-build.ts";
import { spawnOffline, spawnWrangler, stopWrangler } from "./wrangler.ts";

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

// Wrangler's greeting: its bindings, its hints, and a "ready" that may come before the port works.
const wranglerNoise = /Scheduled Workers|cdn-cgi|cron-triggers|Ready on|Using (vars|secrets) defined|^\s*$/;

interface ServeOptions {
  port: number;
  dataDir: string;
  /** The built SPA. Without it, only the API is served. */
  assets?: string;
  /** Where people open the app, if something else stands in front of this port. */
  siteUrl?: string;
  /** Follows edits of the worker, and keeps running while it is broken in the middle of one. */
  watches?: boolean;
}

export interface RuntimeSettings extends ServeOptions {
  siteUrl: string;
  mailboxUrl: string;
}

async function startBundled(settings: RuntimeSettings): Promise<ChildProcess> {
  await buildWorker();
  return spawnOffline([join(import.meta.dirname, "runtime.ts"), JSON.stringify(settings)], settings.dataDir);
}

async function startWatching({ port, dataDir, siteUrl, assets, mailboxUrl }: RuntimeSettings): Promise<ChildProcess> {
  const { prepareDataFolder } = await import("./local-config.ts");
  const { file } = await prepareDataFolder(dataDir, siteUrl, assets, mailboxUrl);
  const flags = `--local --ip ${host} --port ${port} --inspector-port 0 --log-level warn --show-interactive-dev-session=false`;
  return spawnWrangler(["dev", "--config", file, ...flags.split(" ")], dataDir);
}

/** Serves worker, D1, R2 and room on workerd, fires cron, and stops all of it when any part stops. */
export async function serve(options: ServeOptions): Promise<string> {
  const { port, dataDir, siteUrl, watches } = options;
  const url = `http://${host}:${await freePort(port)}`;
  mkdirSync(dataDir, { recursive: true });
  occupy(dataDir);
  const settings = { ...options, siteUrl: siteUrl ?? url, mailboxUrl: await openMailbox(dataDir) };
  const wrangler = await (watches ? startWatching(settings) : startBundled(settings));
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
  whenLauncherEnds(() => stop(0));

  await untilHealthy(url);
  const crons: string[] = JSON.parse(readFileSync(join(dataDir, "wrangler.json"), "utf8")).triggers.crons;
  const tick = (): void => {
    for (const cron of crons) fetch(`${url}/cdn-cgi/local/scheduled?cron=${encodeURIComponent(cron)}`).catch(() => {});
  };
  tick();
  setInterval(tick, 60_000);
  if (!watches) void untilDead(port).then(() => stop(1, "The server no longer answers."));
  return url;
}

/** A server that is busy with a long request does not answer, but its port still accepts. */
async function untilDead(port: number): Promise<void> {
  for (let misses = 0; misses < 5; misses = (await isListening(port)) ? 0 : misses + 1) await sleep(2000);
}
