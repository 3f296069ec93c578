import { AuthClient } from "@supabase/auth-js";
import { createStore } from "../ui/store";
import { notify } from "../ui/toast";

const storageKey = "supabase.auth.token";

export const auth = new AuthClient({ url: `${location.origin}/auth/v1`, storageKey });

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
