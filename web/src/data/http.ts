import type { Hono, Schema } from "hono";
import { type ClientResponse, hc } from "hono/client";
import type { AppEnv } from "../../../worker/lib/context";
import type { ProblemDetails } from "../../../worker/lib/problems";
import { auth, sessionHasEnded } from "./auth";

export const apiBase = "/api/v1";

export type Params = Partial<Record<string, string>>;

export class ApiError extends Error {
  /** 0 if no answer came. */
  readonly status: number;
  readonly problem: Partial<ProblemDetails>;

  constructor(status: number, problem: Partial<ProblemDetails>) {
    super(problem.detail ?? "The server could not answer. Try again in a moment.");
    this.status = status;
    this.problem = problem;
  }
}

/** A fault that the browser found, which a form shows at its field as it would the server's. */
export function faultAt(field: string, message: string): ApiError {
  return new ApiError(422, { fields: { [field]: message } });
}

/** Whether the same request might work a little later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError && error.status === 422)
    return Object.values(error.problem.fields ?? {})[0] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}

function unreachable(): ApiError {
  return new ApiError(0, { detail: "Revel cannot be reached. Check your connection and try again." });
}

export type Transport = (url: RequestInfo | URL, init: RequestInit) => Promise<Response>;

async function sendAsUser(url: RequestInfo | URL, init: RequestInit, transport: Transport): Promise<Response> {
  const { data, error } = await auth.getSession();
  if (error && !data.session && signedOutBy(error))
    throw new ApiError(401, { detail: "Your session has ended. Sign in again." });
  if (error) throw unreachable();
  const headers = new Headers(init.headers);
  headers.set("Authorization", `Bearer ${data.session?.access_token}`);
  return transport(url, { ...init, headers }).catch((cause: unknown) => {
    throw init.signal?.aborted ? cause : unreachable();
  });
}

function signedOutBy(error: Error): boolean {
  return error.name !== "AuthRetryableFetchError";
}

/** Sends as the signed-in person, and throws an `ApiError` for anything but success. */
export async function sendThrough(transport: Transport, url: RequestInfo | URL, init: RequestInit): Promise<Response> {
  let response = await sendAsUser(url, init, transport);
  if (response.status === 401) {
    // This machine's clock may be off, so that the client takes an expired token for a fresh one.
    const { error } = await auth.refreshSession();
    if (!error) response = await sendAsUser(url, init, transport);
    else if (signedOutBy(error)) await sessionHasEnded();
  }
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

export function apiFetch(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  return sendThrough(fetch, url, init);
}

export function withParams(path: string, params: Params): string {
  const query = new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return query.size ? `${path}?${query}` : path;
}

/** For the routes that every resource has. Named actions go through `clientOf`, which knows their types. */
export async function request<Answer>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  const response = await apiFetch(apiBase + path, {
    method,
    signal,
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  });
  return response.status === 204 ? (undefined as Answer) : response.json();
}

export function get<Answer>(path: string, params: Params = {}, signal?: AbortSignal): Promise<Answer> {
  return request("GET", withParams(path, params), undefined, signal);
}

export function clientOf<Routes extends Hono<AppEnv, Schema>>(path: string): ReturnType<typeof hc<Routes>> {
  return hc<Routes>(apiBase + path, { fetch: apiFetch });
}

export async function answerOf<Answer>(call: Promise<ClientResponse<Answer, 200, "json">>): Promise<Answer> {
  return (await call).json() as Promise<Answer>;
}
