// Wrangler signs in and makes the changes. The API is asked directly for what wrangler would only tell in
// prose, and for the objects of a bucket, which it cannot list.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { spawnWrangler } from "../lib/wrangler.ts";

type Credentials = { type: "api_token" | "oauth"; token: string } | { type: "api_key"; key: string; email: string };

interface Envelope<Result> {
  result: Result;
  result_info?: { cursor?: string; is_truncated?: boolean };
  errors?: { code: number; message: string }[];
}

export interface Cloudflare {
  /** Gives what wrangler has printed. */
  wrangler: (args: string[], cwd?: string) => Promise<string>;
  /** `path` is below the account. Gives nothing for what does not exist; any other refusal is thrown. */
  send: (path: string, init?: RequestInit) => Promise<Response | undefined>;
  ask: <Result>(path: string, body?: object) => Promise<Envelope<Result> | undefined>;
}

// For a bucket, a worker (twice) and a Pages project.
const notFoundCodes = [10006, 10007, 10090, 8000007];
const attempts = 8;

async function wranglerSays(args: string[], folder: string, cwd?: string): Promise<string> {
  const child = spawnWrangler(args, folder, cwd);
  const outputs = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
  const [[code], printed = "", complaints] = await Promise.all([once(child, "close"), ...outputs]);
  // An export prints an address from which anyone could fetch it.
  const said = stripVTControlCharacters(complaints || printed).replace(/(https?:\S+)\?\S+/g, "$1");
  if (code !== 0) throw new Error(`wrangler ${args.join(" ")} failed:\n${said}`);
  return printed;
}

async function authorization(folder: string): Promise<Record<string, string>> {
  const printed = await wranglerSays(["auth", "token", "--json"], folder).catch(() => {
    throw new Error("Sign in to Cloudflare with `npx wrangler login`, or set CLOUDFLARE_API_TOKEN.");
  });
  const credentials = jsonIn<Credentials>(printed);
  return credentials.type === "api_key"
    ? { "X-Auth-Key": credentials.key, "X-Auth-Email": credentials.email }
    : { Authorization: `Bearer ${credentials.token}` };
}

/** Wrangler may print a notice first, such as of a proxy. */
function jsonIn<Value>(printed: string): Value {
  return JSON.parse(printed.slice(printed.search(/^\{/m)));
}

async function onlyAccount(folder: string): Promise<string> {
  const printed = await wranglerSays(["whoami", "--json"], folder);
  const { accounts } = jsonIn<{ accounts: { id: string; name: string }[] }>(printed);
  if (accounts[0] && accounts.length === 1) return accounts[0].id;
  const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`);
  throw new Error(`Set CLOUDFLARE_ACCOUNT_ID to the account that Revel is to be in.${choices.join("")}`);
}

/** `folder` is a private one, for what wrangler writes. */
export async function signIn(folder: string): Promise<Cloudflare> {
  // Or wrangler would keep the token, and the address of an export, in a file.
  process.env.WRANGLER_WRITE_LOGS = "false";
  let headers = await authorization(folder);
  process.env.CLOUDFLARE_ACCOUNT_ID ||= await onlyAccount(folder);
  const api = process.env.CLOUDFLARE_API_BASE_URL || "https://api.cloudflare.com/client/v4";
  const account = `${api}/accounts/${process.env.CLOUDFLARE_ACCOUNT_ID}`;

  // Every call reads, or writes the same thing again, so each may be repeated.
  const send = async (path: string, init: RequestInit = {}, attempt = 1): Promise<Response | undefined> => {
    const response = await fetch(account + path, { ...init, headers: { ...headers, ...init.headers } }).catch((error) =>
      Response.json({ errors: [{ code: 0, message: String(error.cause ?? error) }] }, { status: 599 }),
    );
    if (response.ok) return response;
    const { status } = response;
    const { errors = [] } = (await response.json().catch(() => ({}))) as Envelope<null>;
    if (status === 404 || errors.some(({ code }) => notFoundCodes.includes(code))) return undefined;
    if ([401, 403].includes(status) && attempt === 1) {
      // A login's token lasts an hour, and a large backup may take longer.
      headers = await authorization(folder);
    } else if (status === 429 ? attempt < attempts : status >= 500 && attempt < attempts / 2) {
      const seconds = Number(response.headers.get("Retry-After") ?? (status === 429 ? 60 : 2 ** attempt));
      if (seconds > 10) console.log(`Cloudflare asks for a pause of ${seconds} seconds…`);
      await sleep(seconds * 1000);
    } else {
      const said = errors.map(({ code, message }) => (code ? `${message} (code ${code})` : message)).join("; ");
      throw new Error(`Cloudflare did not carry out ${init.method ?? "GET"} ${path}: ${said || `status ${status}`}`);
    }
    return send(path, init, attempt + 1);
  };
  return {
    wrangler: (args, cwd) => wranglerSays(args, folder, cwd),
    send,
    ask: async <Result>(path: string, body?: object) => {
      const init = body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      };
      return (await send(path, init))?.json() as Promise<Envelope<Result> | undefined>;
    },
  };
}
