import { z } from "zod";
import { aiLimits, aiProviders, aiTools } from "./ai-vocabulary";
import { choice, line, text } from "./fields";

export const AiSettings = z
  .object({
    provider: choice(aiProviders).nullable(),
    has_workers_ai: z.boolean().describe("Only a worker on Cloudflare has it."),
    base_url: z.string().nullable(),
    model: z.string().nullable(),
    has_api_key: z.boolean(),
    monthly_cap: z.int().nullable(),
    time_limit_seconds: z.int(),
    prompts: z.record(choice(aiTools), z.object({ text: z.string(), is_default: z.boolean() })),
  })
  .meta({ id: "AiSettings" });
export type AiSettings = z.infer<typeof AiSettings>;

// Nothing secret may be part of it, since the audit log shows it.
const baseUrl = line(500)
  .overwrite((address) => address.replace(/(\/chat\/completions)?\/*$/, ""))
  .refine(
    (address) => /^https?:\/\/[^\s@?#]+$/i.test(address) && URL.canParse(address),
    "Enter an address like https://api.example.com/v1, without a query or a password.",
  );

export const AiSettingsPatch = z
  .strictObject({
    provider: choice(aiProviders).nullable().describe("Null switches it off: replies are pasted."),
    base_url: baseUrl.nullable().describe("Of an OpenAI-compatible provider."),
    model: line(200).min(1, "Enter the model's name.").nullable().describe("Null means the provider's default."),
    api_key: line(2000)
      .regex(/^[!-~]+$/, "Paste the key as it is, without spaces.")
      .nullable()
      .describe("Never sent back. It is dropped when the provider or the address changes."),
    monthly_cap: z.int().min(0).max(1_000_000).nullable().describe("Requests a month. Null means no cap."),
    time_limit_seconds: z.int().min(1).max(aiLimits.seconds),
    prompts: z
      .partialRecord(choice(aiTools), text(aiLimits.instructionsLength).trim().min(1).nullable())
      .describe("Null resets a prompt."),
  })
  .partial();
export type AiSettingsPatch = z.infer<typeof AiSettingsPatch>;

export const ConnectionTest = z.object({ is_working: z.boolean(), detail: z.string() });
export type ConnectionTest = z.infer<typeof ConnectionTest>;
