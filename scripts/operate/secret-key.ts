import { decrypt } from "../../worker/lib/secrets.ts";

/** Every workspace that someone has signed in to has these, encrypted with its key. */
export const sealedSamplesQuery = "select private_jwk from signing_keys";

export async function keyOpens(key: string, sealedSamples: string[]): Promise<boolean> {
  const tries = await Promise.allSettled(sealedSamples.map((sealed) => decrypt({ SECRET_KEY: key }, sealed)));
  return !tries.length || tries.some(({ status }) => status === "fulfilled");
}
