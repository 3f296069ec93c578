import { useEffect, useLayoutEffect, useState } from "react";
import { useForm } from "react-hook-form";
import type { Values } from "../../data/pending";
import type { Field } from "../../kit/fields";
import { type FieldForm, formValuesOf } from "../../kit/form/form";
import { enter, isUnsaved, type ShownStep } from "./run-steps";

const asText = (value: unknown): string => JSON.stringify(value ?? null);

/** The server keeps any entries, and a list's editor can show only a list. */
function withEntries(base: Values, entries: Values): Values {
  const fitting = Object.entries(entries).filter(([name, value]) => !Array.isArray(base[name]) || Array.isArray(value));
  return { ...base, ...Object.fromEntries(fitting) };
}

/** A form that saves each field as it changes. The others follow `initial`, and what colleagues enter. */
export function useStepForm(step: ShownStep, fields: readonly Field[], initial: Values): FieldForm {
  const { runId, number } = step;
  const wanted = withEntries(formValuesOf(fields, initial), step.entries);
  const state = useForm<Values>({ defaultValues: wanted });
  const [shown] = useState(() => new Map(Object.entries(wanted).map(([name, value]) => [name, asText(value)])));

  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(wanted)) {
      if (shown.get(name) === asText(value) || isUnsaved(step, name)) continue;
      shown.set(name, asText(value));
      state.setValue(name, structuredClone(value));
    }
  });
  useEffect(
    () =>
      state.watch((values, { name: path }) => {
        const [name] = path?.split(".") ?? [];
        if (!name || shown.get(name) === asText(values[name])) return;
        shown.set(name, asText(values[name]));
        enter({ runId, number }, { entries: { [name]: JSON.parse(asText(values[name])) } });
      }).unsubscribe,
    [state, shown, runId, number],
  );
  return { fields, state };
}
