import { Copy } from "lucide-react";
import type { ReactElement } from "react";
import { faultAt } from "../../data/http";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button } from "../../ui/button";
import { copyText } from "../../ui/clipboard";
import { Labelled } from "../../ui/labelled";

interface PasteStepsProps {
  prompt: string;
  /** Gives what is wrong with the reply, if anything is. */
  check: (reply: string) => Promise<string | null>;
}

/** The way to a result without a provider. */
export function PasteSteps({ prompt, check }: PasteStepsProps): ReactElement {
  const form = useFieldForm([], { reply: "" });
  const submit = async ({ reply }: Record<string, unknown>): Promise<void> => {
    const problem = await check(String(reply));
    if (problem) throw faultAt("reply", problem);
  };
  return (
    <Form form={form} onSubmit={submit} className="flex flex-col items-start gap-3 *:first:w-full">
      <Labelled
        label="1. Copy the prompt into any AI assistant"
        hint="It holds the client's guidelines and approved posts."
      >
        {(control) => (
          <textarea {...control} readOnly rows={9} value={prompt} className="input !bg-subtle py-1.5 text-xs" />
        )}
      </Labelled>
      <Button icon={Copy} autoFocus onPress={() => copyText(prompt, "Copied the prompt")}>
        Copy prompt
      </Button>
      <FormInput name="reply" label="2. Paste its whole reply" isMultiline className="mt-2 w-full" />
      <FormProblem />
      <SubmitButton>Check reply</SubmitButton>
    </Form>
  );
}
