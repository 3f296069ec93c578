// The server that `npm start` runs, on a port and a data folder of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type ApiClient, apiClient } from "../lib/api-client.ts";
import { root } from "../lib/lock.mjs";
import { freePort, host } from "../lib/ports.ts";

export async function withServer(
  env: Record<string, string>,
  onLine: (line: string) => void,
  work: (admin: ApiClient) => Promise<void>,
): Promise<void> {
  const [port, dataDir] = [await freePort(), mkdtempSync(join(tmpdir(), "revel-bench-"))];
  const server: ChildProcess = spawn(process.execPath, [join(root, "scripts", "start.ts")], {
    env: { ...process.env, ...env, PORT: String(port), DATA_DIR: dataDir },
  });
  const ended = once(server, "exit");
  try {
    await new Promise<void>((resolve, reject) => {
      for (const input of [server.stdout, server.stderr])
        if (input)
          createInterface({ input }).on("line", (line) => (line.includes("is ready at") ? resolve() : onLine(line)));
      void ended.then(() => reject(new Error("The server did not start.")));
    });
    const url = `http://${host}:${port}`;
    const { access_token } = await apiClient(fetch, `${url}/auth/v1`).post<{ access_token: string }>("/signup", {
      email: "admin@example.com",
      password: crypto.randomUUID(),
    });
    await work(apiClient(fetch, `${url}/api/v1`, access_token));
  } finally {
    server.kill();
    await ended;
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
