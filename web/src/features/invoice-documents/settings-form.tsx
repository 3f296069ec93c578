import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Plus, Trash } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useFieldArray } from "react-hook-form";
import { isSame } from "../../../../db/model/values";
import { queryClient, refresh } from "../../data/cache";
import { ApiError, get, request } from "../../data/http";
import type { Values } from "../../data/pending";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button, IconButton } from "../../ui/button";
import { notify } from "../../ui/toast";

export const billingPath = "/billing-settings";

const keyOf = (path: string): string[] => ["workspace", "settings", path];

export function useSettings<Settings>(path: string): UseQueryResult<Settings> {
  return useQuery({ queryKey: keyOf(path), queryFn: ({ signal }) => get<Settings>(path, {}, signal), staleTime: 0 });
}

export async function saveSettings(path: string, patch: object): Promise<void> {
  queryClient.setQueryData(keyOf(path), await request("PATCH", path, patch));
  refresh("workspace");
  notify.success("Settings saved");
}

interface SettingsFormProps {
  /** The form's part of the stored settings. */
  stored: Values;
  /** From stored values to those of the controls, and back. */
  toForm?: (stored: Values) => Values;
  fromForm?: (values: Values) => Values;
  /** Gets the fields that have changed, and the values that they started from. */
  onSave?: (changes: Values, expected: Values) => Promise<void>;
  submitLabel: string;
  children: ReactNode;
}

const asIs = (values: Values): Values => values;
const saveBilling = (changes: Values, expected: Values): Promise<void> =>
  saveSettings(billingPath, { ...changes, expected });

/** One section's form. It follows the stored values until something is typed, and saves only what has changed. */
export function SettingsForm({
  stored,
  toForm = asIs,
  fromForm = asIs,
  onSave = saveBilling,
  submitLabel,
  children,
}: SettingsFormProps): ReactElement {
  const form = useFieldForm([], toForm(stored));
  const { isDirty } = form.state.formState;
  const [base, setBase] = useState(stored);
  const follow = useEffectEvent((json: string) => {
    if (isDirty || json === JSON.stringify(base)) return;
    setBase(stored);
    form.state.reset(toForm(stored));
  });
  const storedJson = JSON.stringify(stored);
  useEffect(() => {
    if (!isDirty) follow(storedJson);
  }, [storedJson, isDirty]);

  const save = async (values: Values): Promise<void> => {
    const changed = Object.entries(fromForm(values)).filter(([name, value]) => !isSame(value, base[name]));
    try {
      await onSave(Object.fromEntries(changed), Object.fromEntries(changed.map(([name]) => [name, base[name]])));
    } catch (error) {
      // Saving once more then replaces what the other person stored.
      if (error instanceof ApiError && error.problem.current) setBase({ ...base, ...error.problem.current });
      throw error;
    }
    form.state.reset(form.state.getValues());
  };
  return (
    <Form form={form} onSubmit={save} className="grid max-w-lg gap-3">
      {children}
      <FormProblem />
      <SubmitButton variant={isDirty ? "primary" : "secondary"} className="justify-self-start">
        {submitLabel}
      </SubmitButton>
    </Form>
  );
}

interface RowsProps {
  name: string;
  /** Completes "Add …" and "Remove …". */
  noun: string;
  blank: Values;
  /** Gets the path of the row, and its number. */
  children: (path: string, number: number) => ReactNode;
}

/** A list in a `SettingsForm`. */
export function Rows({ name, noun, blank, children }: RowsProps): ReactElement {
  const { fields, append, remove } = useFieldArray({ name });
  return (
    <>
      {fields.map(({ id }, index) => (
        <fieldset key={id} aria-label={`${noun} ${index + 1}`} className="flex min-w-0 items-start gap-2 border-b pb-3">
          {children(`${name}.${index}`, index + 1)}
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={Trash}
            className="mt-5"
            onPress={() => remove(index)}
          />
        </fieldset>
      ))}
      <Button icon={Plus} variant="quiet" className="-ml-2.5 justify-self-start" onPress={() => append(blank)}>
        {`Add ${noun}`}
      </Button>
    </>
  );
}

/** For a field that stores null rather than no text. */
export function orNull(text: unknown): string | null {
  return String(text ?? "").trim() || null;
}
