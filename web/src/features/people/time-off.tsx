import { Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import { isDay } from "../../../../db/model/days";
import type { Member } from "../../../../db/model/people";
import { faultAt } from "../../data/http";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { IconButton } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Item, ItemList } from "../../ui/settings";

type Period = Member["time_off"][number];

export function describePeriod({ from, to }: Period): string {
  return from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;
}

interface TimeOffProps {
  periods: Period[];
  /** Without it, the periods are only shown. */
  onChange?: (periods: Period[]) => Promise<void>;
}

function PeriodForm({ periods, onChange }: Required<TimeOffProps>): ReactElement {
  const form = useFieldForm([], { from: "", to: "" });
  const add = async (values: Values): Promise<void> => {
    const [from, to] = [String(values.from), String(values.to || values.from)];
    if (!isDay(from)) throw faultAt("from", "Pick the first day.");
    if (!isDay(to) || to < from) throw faultAt("to", "Pick a day on or after the first.");
    const others = periods.filter((period) => period.from !== from || period.to !== to);
    await onChange([...others, { from, to }].sort((a, b) => a.from.localeCompare(b.from)));
    form.state.reset();
  };
  return (
    <Form form={form} onSubmit={add} className="flex flex-wrap items-start gap-2">
      <FormInput name="from" label="First day" type="date" className="grow basis-32" />
      <FormInput name="to" label="Last day" type="date" className="grow basis-32" />
      <SubmitButton variant="secondary" icon={Plus} className="sm:mt-5">
        Add time off
      </SubmitButton>
      <FormProblem />
    </Form>
  );
}

export function TimeOff({ periods, onChange }: TimeOffProps): ReactElement {
  const today = useToday();
  return (
    <>
      {!periods.length && <p className="text-muted">No time off is planned.</p>}
      <ItemList>
        {periods.map((period) => (
          <Item
            key={period.from + period.to}
            title={
              <>
                {describePeriod(period)}
                {period.from <= today && <Tag>{period.to < today ? "Past" : "Now"}</Tag>}
              </>
            }
          >
            {onChange && (
              <IconButton
                label={`Remove ${describePeriod(period)}`}
                icon={X}
                onPress={() => attempt(() => onChange(periods.filter((other) => other !== period)))}
              />
            )}
          </Item>
        ))}
      </ItemList>
      {onChange && <PeriodForm periods={periods} onChange={onChange} />}
    </>
  );
}
