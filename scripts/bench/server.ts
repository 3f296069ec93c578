// The server that `npm start` runs, on a port and a data folder of its own.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ApiClient, apiClient } from "../lib/api-client.ts";
import { freePort, host } from "../lib/ports.ts";
import { runServerScript } from "../lib/script-server.ts";

export async function withServer(
  env: Record<string, string>,
  onLine: (line: string) => void,
  work: (admin: ApiClient) => Promise<void>,
): Promise<void> {
  const [port, dataDir] = [await freePort(), mkdtempSync(join(tmpdir(), "revel-bench-"))];
  const stop = await runServerScript("start", { ...env, PORT: String(port), DATA_DIR: dataDir }, onLine);
  try {
    const url = `http://${host}:${port}`;
    const { access_token } = await apiClient(fetch, `${url}/auth/v1`).post<{ access_token: string }>("/signup", {
      email: "admin@example.com",
      password: crypto.randomUUID(),
    });
    await work(apiClient(fetch, `${url}/api/v1`, access_token));
  } finally {
    await stop();
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
