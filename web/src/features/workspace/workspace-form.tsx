import type { ReactElement, ReactNode } from "react";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { notify } from "../../ui/toast";
import { saveWorkspace } from "./save-workspace";
import { ownLocale, ownTimeZone, RegionInputs } from "./workspace-fields";

/** Until it is first saved, it proposes the browser's time zone and locale. Children can edit `locale` and `week_start`. */
export function WorkspaceForm({ className, children }: { className?: string; children?: ReactNode }): ReactElement {
  const { name, currency, time_zone, locale, week_start, set_up_at } = useMe().workspace;
  const region = set_up_at ? { time_zone, locale } : { time_zone: ownTimeZone(), locale: ownLocale() ?? locale };
  const form = useFieldForm([], { name, currency, week_start: String(week_start), ...region });
  const save = async (values: Values): Promise<void> => {
    await saveWorkspace({ ...values, week_start: Number(values.week_start) });
    notify.success("Settings saved");
  };
  return (
    <Form form={form} onSubmit={save} className={className}>
      <FormInput name="name" label="Agency name" />
      <RegionInputs timeZone={region.time_zone} />
      {children}
      <FormProblem />
      <SubmitButton className="col-span-full justify-self-start">Save settings</SubmitButton>
    </Form>
  );
}
