import { Plus, Trash } from "lucide-react";
import type { ReactElement } from "react";
import { useFieldArray, useFormContext } from "react-hook-form";
import type { PlanTemplate, RhythmSlot } from "../../../../db/model/plan-templates";
import { channels, postFormats } from "../../../../db/model/vocabulary";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { fieldsOf } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { Button, IconButton } from "../../ui/button";
import { weekdays } from "./rhythm";
import { templateKind } from "./template-fields";

const firstSlot: RhythmSlot = { weekday: 1, time: "09:00", channel: "instagram", format: "post", theme: "" };

function RhythmEditor(): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: "slots" });
  const { getValues } = useFormContext<{ slots: RhythmSlot[] }>();
  const add = (): void => {
    const last = getValues("slots").at(-1) ?? firstSlot;
    append({ ...last, weekday: (last.weekday % 7) + 1, theme: "" });
  };
  return (
    <section aria-label="Weekly rhythm" className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-semibold">
        Weekly rhythm <span className="ml-1 font-normal text-muted">Times are in each client's own time zone.</span>
      </h3>
      {fields.map(({ id }, index) => {
        const control = (name: string, label: string): { name: string; label: string; hidesLabel: true } => ({
          name: `slots.${index}.${name}`,
          label,
          hidesLabel: true,
        });
        return (
          <fieldset
            key={id}
            aria-label={`Slot ${index + 1}`}
            className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-start gap-2 max-md:border-b max-md:pb-2 md:grid-cols-[8rem_7.5rem_7.5rem_7rem_minmax(0,1fr)_auto]"
          >
            <FormInput {...control("weekday", "Day")} options={weekdays} />
            <FormInput {...control("time", "Time")} type="time" className="max-md:col-span-2" />
            <FormInput {...control("channel", "Channel")} options={channels} />
            <FormInput {...control("format", "Format")} options={postFormats} className="max-md:col-span-2" />
            <FormInput {...control("theme", "Theme")} placeholder="Theme" className="max-md:col-span-2" />
            <IconButton label="Remove slot" icon={Trash} isDisabled={fields.length < 2} onPress={() => remove(index)} />
          </fieldset>
        );
      })}
      <Button icon={Plus} className="self-start" onPress={add}>
        Add slot
      </Button>
    </section>
  );
}

export interface TemplateDialogProps {
  existing?: PlanTemplate;
  /** What a new one starts with. */
  initial?: Partial<PlanTemplate>;
}

export default function TemplateDialog({ existing, initial }: TemplateDialogProps): ReactElement {
  const fields = fieldsOf(templateKind, useMe(), ["name", "description"]);
  const { name, description, slots = [firstSlot] } = existing ?? initial ?? {};
  const form = useFieldForm(fields, { name, description, slots });
  const create = useCreate("plan_template");
  const save = async (entered: Values): Promise<unknown> => {
    // A select gives its value as text.
    const rhythm = (entered.slots as RhythmSlot[]).map((slot) => ({ ...slot, weekday: Number(slot.weekday) }));
    const values = { ...entered, slots: rhythm };
    if (!existing) return create(values);
    const changed = changedValues(existing, values);
    return Object.keys(changed).length && saveEdits(templateKind, [{ record: existing, values: changed }]);
  };
  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : "New template"}
      width="wide"
      submitLabel={existing ? "Save template" : "Create template"}
      form={form}
      onSubmit={save}
    >
      <FormFields fields={fields} />
      <RhythmEditor />
    </FormDialog>
  );
}
