import { Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import { isDay } from "../../../../db/model/days";
import type { Workspace } from "../../../../db/model/people";
import { faultAt } from "../../data/http";
import { useMe } from "../../data/me";
import { optimistically, usePending, type Values } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { IconButton } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { Item, ItemList, SettingGroup, Switch } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { saveWorkspace } from "./save-workspace";

/** Shows the values at once, and offers Undo. */
async function change(workspace: Workspace, values: Values, news: string): Promise<void> {
  const before = valuesOf(workspace, Object.keys(values));
  const send = (next: Values, expected: Values): Promise<void> =>
    optimistically(new Map([[workspace.id, next]]), () => saveWorkspace({ ...next, expected }));
  await send(values, before);
  notify.undoable(news, () => attempt(() => send(before, values)));
}

function HolidayForm({ workspace }: { workspace: Workspace }): ReactElement {
  const form = useFieldForm([], { date: "", name: "" });
  const add = async (values: Values): Promise<void> => {
    const [date, name] = [String(values.date), String(values.name).trim()];
    if (!isDay(date)) throw faultAt("date", "Pick the day.");
    if (!name) throw faultAt("name", "Enter a name.");
    const others = workspace.holidays.filter((holiday) => holiday.date !== date);
    await change(
      workspace,
      { holidays: [...others, { date, name }].sort((a, b) => a.date.localeCompare(b.date)) },
      "Holiday saved",
    );
    form.state.reset();
  };
  return (
    <Form form={form} onSubmit={add} className="flex flex-wrap items-start gap-2">
      <FormInput name="date" label="Date" type="date" className="basis-36" />
      <FormInput name="name" label="Name" className="grow basis-36" />
      <SubmitButton variant="secondary" icon={Plus} className="sm:mt-5">
        Add holiday
      </SubmitButton>
      <FormProblem />
    </Form>
  );
}

export function WorkingDays(): ReactElement {
  const workspace = usePending()(useMe().workspace);
  const { holidays, skip_days_off } = workspace;
  const set = (values: Values, news: string): Promise<void> => attempt(() => change(workspace, values, news));
  return (
    <>
      <SettingGroup title="Generated dates" text="Dates that Revel works out, as when a client is onboarded.">
        <Switch
          label="Move generated dates off weekends and holidays"
          hint="Dates that people pick, and those of existing tasks, stay as they are."
          isOn={skip_days_off}
          onChange={(isOn) => set({ skip_days_off: isOn }, "Settings saved")}
        />
      </SettingGroup>
      <SettingGroup title="Holidays" text="Days on which the whole agency is closed. Enter each year's own.">
        <HolidayForm workspace={workspace} />
        {!holidays.length && <p className="text-muted">No holidays yet.</p>}
        <ItemList>
          {holidays.map((holiday) => (
            <Item
              key={holiday.date + holiday.name}
              title={holiday.name}
              text={formatDay(holiday.date, { dateStyle: "full" })}
            >
              <IconButton
                label={`Remove ${holiday.name}`}
                icon={X}
                onPress={() => set({ holidays: holidays.filter((other) => other !== holiday) }, "Holiday removed")}
              />
            </Item>
          ))}
        </ItemList>
      </SettingGroup>
    </>
  );
}
