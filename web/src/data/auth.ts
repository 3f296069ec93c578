import { AuthClient } from "@supabase/auth-js";
import { createStore } from "../ui/store";
import { notify } from "../ui/toast";

const storageKey = "supabase.auth.token";

/** Whether a provider or a link has sent the browser here with a session or a refusal. */
export const isRedirected = /[#?&](access_token|error_description)=/.test(location.href);

/** The client has read the address by now. Its tokens must not stay in the browser's history. */
function tidyAddress(url: URL, params: Record<string, string>): boolean {
  if (!isRedirected) return false;
  for (const name of ["error", "error_code", "error_description"]) url.searchParams.delete(name);
  history.replaceState(null, "", (params.type === "recovery" ? "/reset-password" : url.pathname) + url.search);
  return true;
}

export const auth = new AuthClient({
  url: `${location.origin}/auth/v1`,
  storageKey,
  detectSessionInUrl: tidyAddress,
  experimental: { recoveryCodes: true },
});

export function notifySignedIn(): void {
  notify.success("Successfully signed in!");
}

/** Undefined while the stored session loads, and null when nobody is signed in. */
export const signedInUserId = createStore<string | null | undefined>(undefined);

auth.onAuthStateChange((_event, session) => signedInUserId.set(session?.user.id ?? null));

/** Ends the session here, whatever the server says. */
export async function dropSession(): Promise<void> {
  const { error } = await auth.signOut({ scope: "local" }).catch((error: unknown) => ({ error }));
  if (!error) return;
  // The client keeps its session when the server cannot be reached.
  localStorage.removeItem(storageKey);
  signedInUserId.set(null);
}

export async function signOut(): Promise<void> {
  await dropSession();
  notify.success("Signed out");
}

let ending: Promise<void> | undefined;

/** The server has refused the session. All the requests that learn so at once share one sign-out. */
export function sessionHasEnded(): Promise<void> {
  ending ??= dropSession().then(() => {
    ending = undefined;
    notify.error("Your session has ended, here or from another device. Sign in again.");
  });
  return ending;
}
