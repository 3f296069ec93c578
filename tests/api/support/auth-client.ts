import { AuthClient } from "@supabase/auth-js";
import { password } from "./agency";
import { origin } from "./worker";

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
