// What went wrong with a provider, in words that say what to do.
import type { Failure } from "../../db/model/ai-replies";
import { aiProviders } from "../../db/model/ai-vocabulary";
import { OutboundError } from "../lib/outbound";
import { addressAdvice, type Connection } from "./settings";

const nameOf = ({ provider, base_url }: Connection): string =>
  base_url ? new URL(base_url).host : aiProviders[provider];

const cutOff: Failure = { code: "cut_off", detail: "The reply broke off before it was finished. Try again." };

export const tooLong: Failure = {
  code: "too_long",
  detail: "The reply grew too long before it was finished. Ask for less, or try again.",
};

export function timedOut(connection: Connection): Failure {
  const seconds = connection.time_limit_seconds;
  return {
    code: "timed_out",
    detail: `${nameOf(connection)} did not finish within ${seconds} s. Try again, or ask an admin to raise the time limit.`,
  };
}

export function failureOfFinish(reason: string): Failure | undefined {
  if (reason === "length") return tooLong;
  if (reason === "content-filter") return { code: "declined", detail: "The model declined this. Reword the brief." };
  return reason === "error" || reason === "interrupted" ? cutOff : undefined;
}

/** Some providers quote the key that they were sent. */
function wordsOf(error: unknown, { api_key }: Connection): string {
  const message = error && typeof error === "object" && "message" in error ? String(error.message) : "";
  const words = (api_key ? message.replaceAll(api_key, "[key]") : message).replace(/[\s\0]+/g, " ").trim();
  return words && ` It says: “${words.slice(0, 300).toWellFormed()}”`;
}

interface HttpFacts {
  statusCode?: number;
  responseHeaders?: Record<string, string>;
}

export function failureOfError(connection: Connection, error: unknown, http: HttpFacts, hasBegun: boolean): Failure {
  const name = nameOf(connection);
  const { statusCode: status = 200, responseHeaders } = http;
  if (error instanceof OutboundError) {
    return error.reason === "not_public" && connection.base_url
      ? { code: "address_refused", detail: addressAdvice(connection.base_url) }
      : {
          code: "unreachable",
          detail: `${name} could not be reached. Try again, or ask an admin to test the connection.`,
        };
  }
  if (hasBegun) return cutOff;
  if (status === 429) {
    const seconds = /^\d{1,5}$/.exec(responseHeaders?.["retry-after"] ?? "")?.[0];
    const advice = `Try again in ${seconds ? `${seconds} s` : "a minute"}.`;
    return {
      code: "rate_limited",
      detail: `${name} takes no more requests for now. ${advice}${wordsOf(error, connection)}`,
    };
  }
  if ([401, 403].includes(status) && connection.provider !== "workers_ai")
    return { code: "key_refused", detail: `${name} refused the API key. An admin can enter another in AI Settings.` };
  const advice = status >= 500 ? "Try again later." : "An admin can check the provider and the model in AI Settings.";
  const what = status >= 300 ? `answered with error ${status}` : "sent no reply that Revel can read";
  return { code: "provider_error", detail: `${name} ${what}. ${advice}${wordsOf(error, connection)}` };
}
