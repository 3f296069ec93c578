import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "./lock.mjs";

/** Runs a script that serves the app, as a person would. Once it is ready, gives the function that stops it. */
export async function runServerScript(
  script: "start" | "demo",
  env: { PORT: string; DATA_DIR: string } & Record<string, string>,
  onLine: (line: string) => void,
): Promise<(signal?: NodeJS.Signals) => Promise<void>> {
  const server = spawn(process.execPath, [join(root, "scripts", `${script}.ts`)], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(server, "exit");
  await new Promise<void>((resolve, reject) => {
    const said: string[] = [];
    let isReady = false;
    for (const input of [server.stdout, server.stderr])
      createInterface({ input }).on("line", (line) => {
        onLine(line);
        if (isReady) return;
        said.push(line);
        isReady = line.includes("is ready at");
        if (isReady) resolve();
      });
    server.on("exit", () => reject(new Error(`The server did not start:\n${said.join("\n")}`)));
  });
  return async (signal) => {
    server.kill(signal);
    await ended;
  };
}
