import { z } from "zod";
import { defaultPrompts } from "../../db/defaults/prompts";
import type { AiSettings, AiSettingsPatch } from "../../db/model/ai-settings";
import { type AiProvider, aiLimits, aiProviders, aiTools, defaultModels } from "../../db/model/ai-vocabulary";
import { choice } from "../../db/model/fields";
import { valuesOf } from "../../db/model/vocabulary";
import { settingsEvent, shownChanges } from "../lib/audit";
import { type Changes, join, mapAnswer } from "../lib/changes";
import type { Ctx, Env } from "../lib/context";
import { isOutboundAllowed } from "../lib/outbound";
import { invalid } from "../lib/problems";
import { defineSetting } from "../lib/settings";

const Stored = z.object({
  provider: choice(aiProviders).nullable().default("workers_ai"),
  base_url: z.string().nullable().default(null),
  model: z.string().nullable().default(null),
  api_key: z.string().nullable().default(null),
  monthly_cap: z.int().nullable().default(aiLimits.defaultMonthlyCap),
  time_limit_seconds: z.int().default(aiLimits.defaultSeconds),
  prompts: z.partialRecord(choice(aiTools), z.string().nullable()).default({}),
});
export type AiSetting = z.infer<typeof Stored>;

export const aiSetting = defineSetting("ai", Stored);

export interface Connection extends Pick<AiSetting, "base_url" | "api_key" | "time_limit_seconds"> {
  provider: AiProvider;
  model: string;
}

/** Undefined while there is no provider to call. */
export function connectionOf(env: Env, setting: AiSetting): Connection | undefined {
  const { provider } = setting;
  const model = provider && (setting.model ?? defaultModels[provider]);
  return model && (provider !== "workers_ai" || env.AI) ? { ...setting, provider, model } : undefined;
}

export function addressAdvice(address: string): string {
  const { origin } = new URL(address);
  return `${origin} is not a public https address, so Revel does not call it. To use a server of your own, such as Ollama, start Revel with OUTBOUND_ALLOW=${origin}.`;
}

export function shownSettings({ env }: Ctx, setting: AiSetting): AiSettings {
  const connection = connectionOf(env, setting);
  const prompts = valuesOf(aiTools).map((tool) => {
    const text = setting.prompts[tool] ?? defaultPrompts[tool];
    return [tool, { text, is_default: text === defaultPrompts[tool] }];
  });
  return {
    provider: connection?.provider ?? null,
    has_workers_ai: Boolean(env.AI),
    base_url: setting.base_url,
    model: connection?.model ?? null,
    has_api_key: setting.api_key !== null,
    monthly_cap: setting.monthly_cap,
    time_limit_seconds: setting.time_limit_seconds,
    prompts: Object.fromEntries(prompts),
  };
}

function checkConnection(env: Env, { provider, base_url, model, api_key }: AiSetting): void {
  if (provider === "workers_ai" && !env.AI)
    throw invalid({ provider: "Workers AI works only once Revel is deployed to Cloudflare." });
  if (provider === "anthropic" && !api_key) throw invalid({ api_key: "Anthropic needs an API key." });
  if (provider !== "openai_compatible") return;
  if (!base_url) throw invalid({ base_url: "Enter the provider's address." });
  if (!isOutboundAllowed(base_url, env.OUTBOUND_ALLOW)) throw invalid({ base_url: addressAdvice(base_url) });
  if (!model) throw invalid({ model: "Enter the model's name." });
}

function patched(env: Env, stored: AiSetting, patch: AiSettingsPatch): AiSetting {
  const { provider, base_url: address } = { ...stored, ...patch };
  if (patch.base_url && provider !== "openai_compatible")
    throw invalid({ base_url: "Only an OpenAI-compatible provider has an address." });
  const base_url = provider === "openai_compatible" ? address : null;
  const isOtherProvider = provider !== stored.provider;
  const setting = {
    ...stored,
    ...(isOtherProvider && { model: null }),
    // A key goes only to the address that it was entered for.
    ...((isOtherProvider || base_url !== stored.base_url) && { api_key: null }),
    ...patch,
    base_url,
    prompts: { ...stored.prompts, ...patch.prompts },
  };
  if (["provider", "base_url", "model", "api_key"].some((field) => field in patch)) checkConnection(env, setting);
  return setting;
}

export async function updateAiSettings(ctx: Ctx, patch: AiSettingsPatch): Promise<Changes<AiSettings>> {
  const [stored, updated] = await Promise.all([
    aiSetting.read(ctx),
    aiSetting.update(ctx, (current) => patched(ctx.env, current, patch)),
  ]);
  const changes = mapAnswer(updated, (setting) => shownSettings(ctx, setting));
  const [before, after] = [shownSettings(ctx, stored), changes.answer.decode(undefined)];
  const { prompts = {}, ...fields } = patch;
  const edited = valuesOf(aiTools)
    .filter((tool) => tool in prompts)
    .map((tool) => [`${tool}_prompt`, { from: before.prompts[tool].text, to: after.prompts[tool].text }]);
  const audited = { ...shownChanges(fields, before, after), ...Object.fromEntries(edited) };
  return join(changes, settingsEvent(ctx, "AI", "updated", audited));
}
