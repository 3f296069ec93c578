// The client answers with `{data, error}`; forms and buttons expect a throw.
import { isAuthError, isAuthRetryableFetchError } from "@supabase/auth-js";
import { faultAt } from "../../data/http";

type Outcome = { data?: unknown; error: Error | null };
type DataOf<Result> = Extract<Result, { error: null }> extends { data: infer Data } ? Data : unknown;

/** `fields` names the form's field at which an error of each code is shown. */
export async function dataOf<Result extends Outcome>(
  call: Promise<Result>,
  fields: Partial<Record<string, string>> = {},
): Promise<DataOf<Result>> {
  const { data, error } = await call;
  if (!error) return data as DataOf<Result>;
  if (isAuthRetryableFetchError(error) && !error.status)
    throw new Error("Revel cannot be reached. Check your connection and try again.");
  const field = fields[codeOf(error) ?? ""];
  throw field ? faultAt(field, error.message) : error;
}

export function codeOf(error: unknown): string | undefined {
  return isAuthError(error) ? error.code : undefined;
}

/** The path of an address on this site. Any other leads to the dashboard. */
export function ownPath(address: string | null | undefined): string {
  const url = address ? URL.parse(address, location.origin) : null;
  const isOurs = url?.origin === location.origin && !url.pathname.startsWith("//");
  return url && isOurs ? url.pathname + url.search + url.hash : "/dashboard";
}

/** The page for a new password, which then leads on to the page that was asked for. */
export function resetPath(asked: string | undefined): string {
  return asked && asked !== "/dashboard"
    ? `/reset-password?${new URLSearchParams({ next: asked })}`
    : "/reset-password";
}
