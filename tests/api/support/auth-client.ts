import { AuthClient } from "@supabase/auth-js";
import { TOTP } from "otpauth";
import { agency, password } from "./agency";
import { origin, outside } from "./worker";

/** The real client judges tokens by the real time, so the worker's clock must start in this minute. */
export function agencyToday() {
  return agency(new Date(Math.floor(Date.now() / 60_000) * 60_000));
}

/** The real client, as one browser would hold it. */
export function authClient(worker, options = {}) {
  const stored = new Map();
  const client = new AuthClient({
    url: `${origin}/auth/v1`,
    fetch: (input, init) => worker.fetch(input, init),
    storageKey: crypto.randomUUID(),
    storage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    },
    autoRefreshToken: false,
    experimental: { recoveryCodes: true },
    ...options,
  });
  const events = [];
  client.onAuthStateChange((event) => void events.push(event));
  return Object.assign(client, { events });
}

/** The data of a call that must succeed. */
export async function ok(call) {
  const { data, error } = await call;
  if (error) throw error;
  return data;
}

export async function codeOf(call) {
  return (await call).error?.code;
}

export async function signedIn(worker, email = "ada@example.com") {
  const client = authClient(worker);
  const { session } = await ok(client.signInWithPassword({ email, password }));
  return { client, session };
}

export function tokenIn(link) {
  return new URL(link).searchParams.get("token_hash");
}

/** The link and the code in the newest mail to an address. */
export function mailTo({ outbox }, address) {
  const { text } = outbox.findLast(({ to }) => to === address);
  const link = /https:\S+/.exec(text)?.[0];
  return { link, token_hash: link && tokenIn(link), code: /code: (\d{6})/.exec(text)?.[1] };
}

/** What Twilio or Resend was given for a number or an address. */
export async function receivedBy(to) {
  return (await fetch(`${outside.origin}/received?${new URLSearchParams({ to })}`)).json();
}

export function fragmentOf(url) {
  return Object.fromEntries(new URLSearchParams(new URL(url).hash.slice(1)));
}

export function otherThan(code) {
  return code === "000000" ? "000001" : "000000";
}

/** Sets up an authenticator app. `nextCode` waits for the app's next code. */
export async function enrolled(world, client) {
  const { id: factorId, totp } = await ok(client.mfa.enroll({ factorType: "totp" }));
  const nextCode = () => {
    world.clock.advance(30);
    return new TOTP({ secret: totp.secret }).generate({ timestamp: world.clock.now.getTime() });
  };
  const session = await ok(client.mfa.challengeAndVerify({ factorId, code: nextCode() }));
  return { factorId, nextCode, session };
}
