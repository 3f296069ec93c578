import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { apiClient } from "../../../scripts/lib/api-client.ts";
import { freePort } from "../../../scripts/lib/ports.ts";
import { runServerScript } from "../../../scripts/lib/script-server.ts";

export const password = "correct horse";

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "revel-test-"));
}

/** Runs one of the project's scripts as a person would, on a port and a data folder of its own. */
export async function startServer(script = "start", settings?) {
  const [port, dataDir] = [await freePort(), scratchFolder()];
  if (settings) {
    const lines = Object.entries({ SECRET_KEY: crypto.randomUUID(), ...settings }).map(
      ([name, value]) => `${name}=${value}\n`,
    );
    writeFileSync(join(dataDir, ".dev.vars"), lines.join(""));
  }
  const server = {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    output: "",
    stop: undefined,
    start: async () => {
      server.output = "";
      server.stop = await runServerScript(script, { PORT: String(port), DATA_DIR: dataDir }, (line) => {
        server.output += `${line}\n`;
      });
    },
    remove: async () => {
      await server.stop();
      rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await server.start();
  return server;
}

function personOf(url, session) {
  return {
    ...apiClient(fetch, `${url}/api/v1`, session.access_token),
    id: session.user.id,
    email: session.user.email,
    session,
    url,
  };
}

export async function signIn(url, email, withPassword = password) {
  return personOf(
    url,
    await apiClient(fetch, `${url}/auth/v1`).post("/token?grant_type=password", { email, password: withPassword }),
  );
}

/** Founds the workspace, with Ada as admin, Mia as manager and Uma as user. */
export async function foundAgency(url) {
  const auth = apiClient(fetch, `${url}/auth/v1`);
  const admin = personOf(
    url,
    await auth.post("/signup", { email: "ada@example.com", password, data: { name: "Ada" } }),
  );
  await admin.patch("/workspace", { name: "Test agency" });
  const invite = async (name, role, more = {}) => {
    const { invite_url } = await admin.post("/members", {
      email: `${name.toLowerCase()}@example.com`,
      name,
      role,
      ...more,
    });
    return personOf(
      url,
      await auth.post("/verify", { type: "invite", token_hash: new URL(invite_url).searchParams.get("token_hash") }),
    );
  };
  return { url, admin, manager: await invite("Mia", "manager"), user: await invite("Uma", "user"), invite };
}
