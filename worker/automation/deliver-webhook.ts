// Sends one message as the Standard Webhooks specification describes.
import { Buffer } from "node:buffer";
import { createHmac, randomBytes } from "node:crypto";
import type { BaseCtx } from "../lib/context";
import { fetchOutside, OutboundError, type OutboundFailure } from "../lib/outbound";
import { conflict, Problem } from "../lib/problems";

const secretPrefix = "whsec_";
const timeoutMs = 15_000;

export interface Endpoint {
  name: string;
  url: string;
  secret: string;
}

export interface WebhookMessage {
  /** The same for each try, so that the receiver can drop a repeat. */
  id: string;
  type: string;
  /** Of the event. */
  timestamp: string;
  data: object;
}

export function newSecret(): string {
  return secretPrefix + Buffer.from(randomBytes(32)).toString("base64");
}

// These name no host: all staff read a run's reason, and only admins the address.
const failures: Record<OutboundFailure, string> = {
  not_public: "has no public https address",
  too_many_redirects: "redirects",
  timed_out: "took too long to answer",
  unreachable: "could not be reached",
};

/** Anything but a 2xx answer is a failure. A redirect is not followed. */
export async function deliverWebhook(
  ctx: BaseCtx,
  endpoint: Endpoint,
  { id, ...message }: WebhookMessage,
): Promise<void> {
  const body = JSON.stringify(message);
  const timestamp = String(Math.floor(ctx.runtime.clock().getTime() / 1000));
  const key = Buffer.from(endpoint.secret.slice(secretPrefix.length), "base64");
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": "Revel",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
  const failed = (what: string, isLasting: boolean): Problem => {
    const detail = `The webhook "${endpoint.name}" ${what}.`;
    return isLasting ? conflict("webhook_refused", detail) : new Problem(503, "webhook_failed", detail);
  };
  const request = { method: "POST", headers, body, signal: AbortSignal.timeout(timeoutMs), maxBytes: 0 } as const;
  const { status } = await fetchOutside(endpoint.url, ctx.env.OUTBOUND_ALLOW, request).catch((error) => {
    throw error instanceof OutboundError ? failed(failures[error.reason], error.reason === "not_public") : error;
  });
  if (status < 200 || status > 299) throw failed(`answered with status ${status}`, status === 410);
}
