import ipaddr from "ipaddr.js";

const privateNames =
  /(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|arpa|onion|test|invalid|example)$/;

/** Whether the worker may call an address that a person gave. `allowed` is the setting `OUTBOUND_ALLOW`. */
export function isOutboundAllowed(address: string, allowed = ""): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password || !["http:", "https:"].includes(url.protocol)) return false;
  if (allowed.split(/[\s,]+/).includes(url.origin)) return true;
  if (url.protocol !== "https:") return false;
  // The URL parser has already turned every spelling of an IP address into the usual one.
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, "");
  if (!ipaddr.isValid(host)) return host.includes(".") && !privateNames.test(host);
  const ip = ipaddr.parse(host);
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(ipaddr.parseCIDR("2000::/3")));
}

export type OutboundFailure = "not_public" | "too_many_redirects" | "timed_out" | "unreachable";

/** Its message names the host, and is safe to show. */
export class OutboundError extends Error {
  readonly reason: OutboundFailure;

  constructor(reason: OutboundFailure, message: string) {
    super(message);
    this.reason = reason;
  }
}

export interface OutsideRequest {
  method?: "GET" | "POST";
  headers?: Record<string, string>;
  body?: string;
  /** Ends the whole call, with its redirects and its body. */
  signal: AbortSignal;
  /** No more of the answer is read. */
  maxBytes: number;
  /** Only a GET is redirected; any other method gets the redirect as its answer. */
  maxRedirects?: number;
  /** Runs for each address that the guard has admitted, before it is called. It refuses by throwing. */
  beforeHop?: (url: URL) => Promise<void>;
}

export interface OutsideAnswer {
  /** After any redirects. */
  url: URL;
  status: number;
  headers: Headers;
  body: Uint8Array<ArrayBuffer>;
  /** The body had more than `maxBytes`. */
  isCut: boolean;
}

const redirectStatuses = [301, 302, 303, 307, 308];

/** Counts what arrives, unpacked, since a stated length can be missing or wrong. */
async function readUpTo({ body }: Response, maxBytes: number): Promise<Pick<OutsideAnswer, "body" | "isCut">> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: new Uint8Array(await new Blob(chunks).slice(0, maxBytes).arrayBuffer()), isCut: size > maxBytes };
}

async function callOnce(url: URL, { method, headers, body, signal, maxBytes }: OutsideRequest): Promise<OutsideAnswer> {
  try {
    const response = await fetch(url, { method, headers, body, signal, redirect: "manual" });
    return { url, status: response.status, headers: response.headers, ...(await readUpTo(response, maxBytes)) };
  } catch {
    throw signal.aborted
      ? new OutboundError("timed_out", `${url.host} took too long to answer.`)
      : new OutboundError("unreachable", `${url.host} could not be reached.`);
  }
}

/** The one way to call an address that a person gave. Each hop passes the guard. `allowed` is `OUTBOUND_ALLOW`. */
export async function fetchOutside(
  address: string,
  allowed: string | undefined,
  request: OutsideRequest,
): Promise<OutsideAnswer> {
  const { method = "GET", maxRedirects = 0, beforeHop } = request;
  let next = address;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    if (!isOutboundAllowed(next, allowed)) {
      const what = redirects ? "The site redirects to an address that" : "This address";
      throw new OutboundError("not_public", `${what} is not a public https one, so Revel does not call it.`);
    }
    const url = new URL(next);
    await beforeHop?.(url);
    const answer = await callOnce(url, request);
    const location = answer.headers.get("Location");
    if (method !== "GET" || !location || !redirectStatuses.includes(answer.status)) return answer;
    next = URL.parse(location, url.href)?.href ?? "";
  }
  throw new OutboundError("too_many_redirects", `The site redirects more than ${maxRedirects} times.`);
}

/** The same guard as a `fetch`, for a library that reads an answer as it comes. It follows no redirect. */
export function guardedFetch(allowed: string | undefined, maxBytes: number): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, redirect: "manual" });
    const { host } = new URL(request.url);
    if (!isOutboundAllowed(request.url, allowed))
      throw new OutboundError("not_public", `${host} is not a public https address, so Revel does not call it.`);
    const response = await fetch(request).catch(() => {
      throw new OutboundError("unreachable", `${host} could not be reached.`);
    });
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        size += chunk.length;
        if (size > maxBytes) controller.terminate();
        else controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(limit), response);
  };
}
