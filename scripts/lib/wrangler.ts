import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./lock.mjs";

const cli = createRequire(import.meta.url).resolve("wrangler");
const hasProcessGroups = process.platform !== "win32";

// Should this script be killed outright, wrangler ends itself and its workerd processes.
const endWithParent = `data:text/javascript,setInterval(()=>{try{process.kill(${process.pid},0);if(process.ppid!==${process.pid})throw 0}catch{process.kill(${hasProcessGroups ? "-" : ""}process.pid,"SIGKILL")}},250).unref()`;

/** Starts wrangler offline, in a process group of its own. It keeps its state in `folder`. */
export function spawnWrangler(args: string[], folder: string, cwd = folder): ChildProcess {
  return spawnOffline([cli, ...args], folder, cwd);
}

/** The same for a script that uses wrangler as a library. */
export function spawnOffline(args: string[], folder: string, cwd = folder): ChildProcess {
  return spawn(process.execPath, ["--no-warnings", "--import", endWithParent, ...args], {
    cwd,
    detached: hasProcessGroups,
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      ...process.env,
      CI: "true",
      NODE_COMPILE_CACHE: join(root, ".cache", "compiled"),
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_HIDE_BANNER: "true",
      WRANGLER_REGISTRY_PATH: join(folder, "registry"),
      WRANGLER_LOG_PATH: join(folder, "logs"),
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
      X_LOCAL_OBSERVABILITY: "false",
      // Or the database would be open to anyone who can reach the port.
      X_LOCAL_EXPLORER: "false",
    },
  });
}

/** Runs a wrangler command to its end, and shows its output only if it fails. */
export async function runWrangler(args: string[], folder: string, cwd = folder): Promise<void> {
  const child = spawnWrangler(args, folder, cwd);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`wrangler ${args.join(" ")} failed:\n${output}`);
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(hasProcessGroups ? -pid : pid, signal);
  } catch {
    // They have all ended already.
  }
}

/** Ends wrangler and every workerd that it started. */
export async function stopWrangler(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null) {
    const ended = once(child, "exit", { signal: AbortSignal.timeout(3000) }).catch(() => {});
    signalGroup(child, "SIGTERM");
    await ended;
  }
  signalGroup(child, "SIGKILL");
}
