// One call to a provider. Import this file only when it is needed: it brings the AI SDK.
import { APICallError, type LanguageModel, parsePartialJson, streamText } from "ai";
import type { Failure } from "../../db/model/ai-replies";
import { aiLimits } from "../../db/model/ai-vocabulary";
import type { Env } from "../lib/context";
import { guardedFetch } from "../lib/outbound";
import { failureOfError, failureOfFinish, timedOut, tooLong } from "./failures";
import type { Connection } from "./settings";

// Each token comes in an event of a few hundred bytes.
const maxStreamBytes = 16_000_000;

async function modelOf(env: Env, { provider, model, base_url, api_key }: Connection): Promise<LanguageModel> {
  const fetch = guardedFetch(env.OUTBOUND_ALLOW, maxStreamBytes);
  const apiKey = api_key ?? undefined;
  if (provider === "workers_ai" && env.AI) {
    const { createWorkersAI } = await import("workers-ai-provider");
    return createWorkersAI({ binding: env.AI })(model);
  }
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ apiKey, fetch, baseURL: `${env.ANTHROPIC_API_URL ?? "https://api.anthropic.com"}/v1` })(
      model,
    );
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: "custom", baseURL: base_url ?? "", apiKey, fetch, includeUsage: true })(model);
}

export interface Answer {
  reply: string;
  input_tokens: number | null;
  output_tokens: number | null;
  /** Absent if the reply is whole, or if it was stopped. */
  failure?: Failure;
}

interface Listener {
  stop?: AbortSignal;
  /** Gets the whole reply so far. */
  onText?: (reply: string) => void;
}

function tokens(count: number | undefined): number | null {
  return count && count > 0 && count < 1e9 ? Math.round(count) : null;
}

export async function askModel(env: Env, connection: Connection, prompt: string, listener: Listener): Promise<Answer> {
  const answer: Answer = { reply: "", input_tokens: null, output_tokens: null };
  const call = new AbortController();
  const ended = Promise.withResolvers<Failure | undefined>();
  let hasBegun = false;

  const read = async (): Promise<Failure | undefined> => {
    const { stream } = streamText({
      model: await modelOf(env, connection),
      prompt,
      abortSignal: call.signal,
      // Compatible servers differ in what they call this limit, and some refuse the other name.
      maxOutputTokens: connection.provider === "openai_compatible" ? undefined : aiLimits.outputTokens,
      // A person is waiting, and each try can cost money.
      maxRetries: 0,
      onError: () => {},
      onWarning: () => {},
    });
    for await (const part of stream) {
      if (call.signal.aborted) break;
      if (part.type === "error") throw part.error;
      hasBegun ||= part.type === "text-delta" || part.type === "reasoning-delta";
      if (part.type === "text-delta") {
        answer.reply += part.text;
        if (answer.reply.length > aiLimits.replyLength) return tooLong;
        listener.onText?.(answer.reply);
      }
      if (part.type === "finish") {
        answer.input_tokens = tokens(part.totalUsage.inputTokens);
        answer.output_tokens = tokens(part.totalUsage.outputTokens);
        return failureOfFinish(part.finishReason);
      }
    }
    return failureOfFinish("interrupted");
  };

  const timer = setTimeout(() => ended.resolve(timedOut(connection)), connection.time_limit_seconds * 1000);
  listener.stop?.addEventListener("abort", () => ended.resolve(undefined));
  if (listener.stop?.aborted) ended.resolve(undefined);
  else
    read().then(ended.resolve, (error) =>
      ended.resolve(failureOfError(connection, error, APICallError.isInstance(error) ? error : {}, hasBegun)),
    );
  const failure = await ended.promise;
  clearTimeout(timer);
  call.abort();
  return { ...answer, reply: answer.reply.slice(0, aiLimits.replyLength).replaceAll("\0", "").toWellFormed(), failure };
}

export async function readUnfinished(json: string): Promise<unknown> {
  return (await parsePartialJson(json)).value;
}
