import { z } from "zod";
import { type AiResult, resultShapes, type Unfinished } from "./ai-results";
import { aiErrors, aiLimits, aiProviders, aiRequestStatuses, aiTools, replySources } from "./ai-vocabulary";
import { choice, id, moment, storedDay, storedId, text } from "./fields";
import { count } from "./figures";
import { channels, postFormats } from "./vocabulary";

export const AiInput = z.object({
  brief: z.string(),
  channel: choice(channels).nullable(),
  format: choice(postFormats).nullable(),
  count: z.int().nullable(),
  post_id: storedId.nullable(),
});
export type AiInput = z.infer<typeof AiInput>;

export const AiRequestSummary = z
  .object({
    id: storedId,
    created_at: moment,
    day: storedDay.describe("In the workspace's time zone."),
    user_id: storedId,
    user_name: z.string().nullable(),
    client_id: storedId,
    client_name: z.string().nullable(),
    tool: choice(aiTools),
    input: AiInput,
    source: choice(replySources),
    model: z.string().nullable(),
    status: choice(aiRequestStatuses),
    error_code: choice(aiErrors).nullable(),
    error_detail: z.string().nullable(),
    input_tokens: z.int().nullable().describe("As the provider counted them; null if it did not say."),
    output_tokens: z.int().nullable(),
    duration_ms: z.int().nullable(),
  })
  .meta({ id: "AiRequestSummary" });
export type AiRequestSummary = z.infer<typeof AiRequestSummary>;

export const AiRequest = AiRequestSummary.extend({
  prompt: z.string(),
  reply: z.string().describe("As it came, also of a request that failed or was stopped."),
  result: z.union(Object.values(resultShapes)).nullable(),
  warnings: z.array(z.string()),
  slot_ids: z.array(storedId.nullable()).describe("For each idea, the post that was made from it."),
}).meta({ id: "AiRequest" });
export type AiRequest = z.infer<typeof AiRequest>;

export type AiStreamEvent =
  | { type: "started"; request: AiRequest }
  | { type: "progress"; result: Unfinished<AiResult> }
  | { type: "finished"; request: AiRequest };

export const AiQuestion = z.strictObject({
  tool: choice(aiTools),
  client_id: id,
  brief: text(aiLimits.briefLength).trim().default(""),
  channel: choice(channels).nullish(),
  format: choice(postFormats).nullish(),
  count: z.int().min(1).max(aiLimits.ideas).nullish().describe("Of ideas."),
  post_id: id.nullish().describe("The post that a caption or a design is for."),
});
export type AiQuestion = z.infer<typeof AiQuestion>;

export const NewAiRequest = AiQuestion.extend({
  id: id.optional().describe("Sending the same id again gives the same request."),
  reply: text(aiLimits.replyLength)
    .trim()
    .min(1, "Paste the reply.")
    .optional()
    .describe("A reply to the prompt from elsewhere. No provider is called."),
  stream: z.boolean().optional().describe("Answers with server-sent events."),
});
export type NewAiRequest = z.infer<typeof NewAiRequest>;

export const NewSlots = z.strictObject({
  ideas: z
    .array(z.int().min(0))
    .min(1)
    .max(aiLimits.ideas)
    .optional()
    .describe("Their places, from 0. All by default."),
  plan_id: id.nullish(),
});
export type NewSlots = z.infer<typeof NewSlots>;

export const AiStatus = z.object({
  provider: choice(aiProviders).nullable(),
  model: z.string().nullable(),
  monthly_cap: z.int().nullable(),
  used_this_month: z.int(),
});
export type AiStatus = z.infer<typeof AiStatus>;

export const UsageRow = z.object({
  key: z.string().describe("The day, month, tool, source, error code or id."),
  name: z.string(),
  request_count: count,
  failed_count: count,
  pasted_count: count,
  input_tokens: count,
  output_tokens: count,
});
export type UsageRow = z.infer<typeof UsageRow>;

export type UsageGrouping = "day" | "month" | "tool" | "client" | "member" | "source" | "error";
