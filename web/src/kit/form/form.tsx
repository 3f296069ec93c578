import { type FormEvent, type ReactElement, type ReactNode, useRef } from "react";
import { FormProvider, type UseFormReturn, useForm, useFormContext } from "react-hook-form";
import { ApiError, messageOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { Button, type ButtonProps } from "../../ui/button";
import type { Field } from "../fields/field";

export interface FieldForm {
  fields: readonly Field[];
  /** Typed fields are held as their text until they are sent. */
  state: UseFormReturn<Values>;
}

export function formValuesOf(fields: readonly Field[], initial: Values): Values {
  const texts = fields.flatMap(({ name, typing }) => (typing ? [[name, typing.format(initial)]] : []));
  return { ...initial, ...Object.fromEntries(texts) };
}

export function useFieldForm(fields: readonly Field[], initial: Values = {}): FieldForm {
  return { fields, state: useForm<Values>({ defaultValues: formValuesOf(fields, initial) }) };
}

function readValues(fields: readonly Field[], raw: Values): Values {
  const values = { ...raw };
  const problems: Record<string, string> = {};
  for (const { name, label, typing, isRequired } of fields) {
    try {
      if (isRequired && !String(raw[name] ?? "").trim())
        throw new Error(`${typing ? "Enter" : "Choose"} the ${label.toLowerCase()}.`);
      Object.assign(values, typing?.parse(String(raw[name] ?? ""), raw));
    } catch (error) {
      problems[name] = messageOf(error);
    }
  }
  if (Object.keys(problems).length) throw new ApiError(422, { fields: problems });
  return values;
}

/** The control of that path, or of the list that it is in. */
function controlAt(form: HTMLFormElement, path: string): string | undefined {
  if (form.elements.namedItem(path)) return path;
  return path.includes(".") ? controlAt(form, path.slice(0, path.lastIndexOf("."))) : undefined;
}

/** Puts each message beside its control, and what fits no control at the form's foot. */
function showProblems({ fields, state }: FieldForm, element: HTMLFormElement, error: unknown): void {
  const named = Object.entries(error instanceof ApiError ? (error.problem.fields ?? {}) : {});
  const unplaced = named.filter(([path, message]) => {
    const field = fields.find(({ name }) => path === name || path.startsWith(`${name}.`));
    const control = field?.name ?? controlAt(element, path);
    if (control) state.setError(control, { message });
    return !control;
  });
  if (unplaced.length || !named.length)
    state.setError("root.server", { message: unplaced[0]?.[1] ?? messageOf(error) });
  requestAnimationFrame(() => element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
}

export interface FormProps {
  form: FieldForm;
  /** Whatever it throws is shown, and the form keeps all that was entered. */
  onSubmit: (values: Values) => Promise<unknown>;
  className?: string;
  children: ReactNode;
}

export function Form({ form, onSubmit, className, children }: FormProps): ReactElement {
  const isSending = useRef(false);
  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    const element = event.currentTarget;
    form.state.clearErrors();
    await form.state.handleSubmit(async (raw) => {
      try {
        await onSubmit(readValues(form.fields, raw));
      } catch (error) {
        showProblems(form, element, error);
      }
    })();
    isSending.current = false;
  };
  return (
    <FormProvider {...form.state}>
      <form noValidate onSubmit={submit} className={className}>
        {children}
      </form>
    </FormProvider>
  );
}

export function FormProblem(): ReactNode {
  const message = useFormContext().formState.errors.root?.server?.message;
  return (
    message && (
      <p role="alert" className="min-w-0 grow basis-full text-danger">
        {message}
      </p>
    )
  );
}

export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="primary" isPending={useFormContext().formState.isSubmitting} {...props} />;
}
