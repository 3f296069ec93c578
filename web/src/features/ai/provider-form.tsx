import { CircleCheck, CircleX, PlugZap } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { AiSettings, ConnectionTest } from "../../../../db/model/ai-settings";
import { type AiProvider, defaultModels } from "../../../../db/model/ai-vocabulary";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { saveSettings, settingsPath } from "./settings-api";

function valuesOf({ provider, base_url, model }: AiSettings): Values {
  return { provider: provider ?? "", base_url: base_url ?? "", model: model ?? "", api_key: "" };
}

const typed = (value: unknown): string | undefined => String(value ?? "").trim() || undefined;

export function ProviderForm({ settings }: { settings: AiSettings }): ReactElement {
  const form = useFieldForm([], valuesOf(settings));
  const { watch, setValue, reset, formState } = form.state;
  const [test, setTest] = useState<ConnectionTest>();
  const provider = typed(watch("provider")) as AiProvider | undefined;
  const [isCompatible, isSaved] = [provider === "openai_compatible", provider === settings.provider];
  const keepsKey = settings.has_api_key && isSaved && (!isCompatible || watch("base_url") === settings.base_url);
  const options = {
    "": "None: copy prompts and paste replies",
    workers_ai: settings.has_workers_ai ? "Workers AI" : "Workers AI (once deployed to Cloudflare)",
    anthropic: "Anthropic",
    openai_compatible: "OpenAI-compatible, such as Ollama",
  };

  // A model's name means nothing to another provider.
  const firstModel = (isSaved ? settings.model : provider && defaultModels[provider]) ?? "";
  useEffect(() => setValue("model", firstModel), [setValue, firstModel]);

  const save = async ({ base_url, model, api_key }: Values): Promise<void> => {
    setTest(undefined);
    const saved = await saveSettings({
      provider: provider ?? null,
      base_url: (isCompatible && typed(base_url)) || null,
      model: (provider && typed(model)) ?? null,
      api_key: provider && provider !== "workers_ai" ? typed(api_key) : null,
    });
    reset(valuesOf(saved));
  };
  const runTest = async (): Promise<void> => {
    setTest(undefined);
    setTest(await request("POST", `${settingsPath}/test`));
  };
  const keyHint = settings.has_api_key
    ? "The stored key is dropped, since it was for another address."
    : "It is stored encrypted, and never shown again.";

  return (
    <Form form={form} onSubmit={save} className="grid max-w-md gap-3">
      <FormInput name="provider" label="Provider" options={options} />
      {isCompatible && (
        <FormInput
          name="base_url"
          label="Address"
          inputMode="url"
          placeholder="https://api.openai.com/v1"
          hint="Ollama's is http://localhost:11434/v1. A private address like that must be named in OUTBOUND_ALLOW when Revel starts."
        />
      )}
      {provider && <FormInput name="model" label="Model" hint="Its exact name, as the provider lists it." />}
      {provider && provider !== "workers_ai" && (
        <FormInput
          name="api_key"
          label={isCompatible ? "API key, if it needs one" : "API key"}
          type="password"
          autoComplete="new-password"
          hint={keepsKey ? "A key is stored. Leave this empty to keep it." : keyHint}
        />
      )}
      <div className="flex flex-wrap gap-2">
        <FormProblem />
        <SubmitButton>Save provider</SubmitButton>
        {isSaved && !formState.isDirty && (
          <ActionButton icon={PlugZap} action={runTest}>
            Test connection
          </ActionButton>
        )}
        {keepsKey && isCompatible && (
          <ActionButton variant="quiet" action={() => saveSettings({ api_key: null }, "Key removed")}>
            Remove key
          </ActionButton>
        )}
      </div>
      <p role="status" className="flex gap-2 wrap-anywhere empty:hidden">
        {test &&
          (test.is_working ? (
            <CircleCheck className="mt-0.5 text-success" />
          ) : (
            <CircleX className="mt-0.5 text-danger" />
          ))}
        {test?.detail}
      </p>
    </Form>
  );
}
