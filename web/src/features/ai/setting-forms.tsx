import type { ReactElement } from "react";
import type { AiSettings } from "../../../../db/model/ai-settings";
import { type AiTool, aiTools } from "../../../../db/model/ai-vocabulary";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import { count, defineFields } from "../../kit/fields";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { useAiStatus } from "./ai-api";
import { usageText } from "./provider-note";
import { saveSettings } from "./settings-api";

const limitFields = defineFields({ time_limit_seconds: count("Time limit") });

export function LimitsForm({ settings }: { settings: AiSettings }): ReactElement {
  const { time_limit_seconds } = settings;
  const form = useFieldForm(limitFields, { monthly_cap: String(settings.monthly_cap ?? ""), time_limit_seconds });
  const status = useAiStatus().data;
  const save = (values: Values): Promise<unknown> => {
    const cap = String(values.monthly_cap).trim();
    if (!/^\d*$/.test(cap)) throw faultAt("monthly_cap", "Enter a whole number, in digits only.");
    return saveSettings({
      monthly_cap: cap ? Number(cap) : null,
      time_limit_seconds: Number(values.time_limit_seconds),
    });
  };
  return (
    <Form form={form} onSubmit={save} className="grid max-w-md gap-3">
      <FormInput
        name="monthly_cap"
        label="Monthly cap, in requests"
        inputMode="numeric"
        placeholder="No cap"
        hint={`Pasted replies do not count. ${status ? usageText(status) : ""}`}
      />
      <FormInput name="time_limit_seconds" label="Time limit of a request, in seconds" inputMode="numeric" />
      <FormProblem />
      <SubmitButton className="justify-self-start">Save limits</SubmitButton>
    </Form>
  );
}

export function PromptForm({ tool, settings }: { tool: AiTool; settings: AiSettings }): ReactElement {
  const { text, is_default } = settings.prompts[tool];
  const form = useFieldForm([], { prompts: { [tool]: text } });
  const save = async (prompt: string | null): Promise<void> => {
    const saved = await saveSettings(
      { prompts: { [tool]: prompt } },
      prompt === null ? "Prompt reset" : "Prompt saved",
    );
    form.state.reset({ prompts: { [tool]: saved.prompts[tool].text } });
  };
  const { isDirty } = form.state.formState;
  return (
    <Form form={form} onSubmit={() => save(String(form.state.getValues(`prompts.${tool}`)))} className="grid gap-2">
      <FormInput name={`prompts.${tool}`} label={`${aiTools[tool]} prompt`} isMultiline />
      <div className="flex flex-wrap gap-2 empty:hidden">
        <FormProblem />
        {isDirty && <SubmitButton>Save prompt</SubmitButton>}
        {!is_default && <ActionButton action={() => save(null)}>Reset to default</ActionButton>}
      </div>
    </Form>
  );
}
