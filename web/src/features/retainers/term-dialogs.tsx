// Dated changes to a retainer. Each says what it will do to the period that it falls in.
import type { ReactElement, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { addDays, type Day } from "../../../../db/model/days";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import { billingPeriodOn, chargesIn, totalOf } from "../../../../db/model/retainer-billing";
import { laterOf } from "../../../../db/model/retainer-months";
import { type Agreement, termOn, withChange, withPause } from "../../../../db/model/retainer-terms";
import type { Subscription } from "../../../../db/model/subscriptions";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { day, defineFields, money } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { formatAmount, locale } from "../../ui/format";
import { PackageChoice } from "./package-choice";
import { retainersApi, showOutcome } from "./retainer-api";
import { spanText } from "./retainer-words";

interface Props {
  retainer: Subscription;
}

interface EffectProps extends Props {
  on: unknown;
  change: (day: Day) => Partial<Agreement>;
  children: string;
}

function Effect({ retainer, on, change, children }: EffectProps): ReactNode {
  if (typeof on !== "string" || on < retainer.start_date) return <p className="text-muted">{children}</p>;
  const period = billingPeriodOn(retainer, on);
  const [before, after] = [retainer, { ...retainer, ...change(on) }].map((terms) => totalOf(chargesIn(period, terms)));
  const amount = (total = 0): string => formatAmount(total, retainer.currency);
  return (
    <>
      <p className="text-muted">{children}</p>
      <p role="status" className="border-t pt-3">
        {spanText({ start_date: period.from, end_date: period.to })} {before === after ? "stays at " : "comes to "}
        <span className="font-medium">{amount(after)}</span>
        {before !== after && ` instead of ${amount(before)}`}.
      </p>
    </>
  );
}

function useFirstDay({ start_date }: Subscription): Day {
  return laterOf(useToday(), start_date);
}

const changeFields = defineFields({
  price: money("Monthly price", { isRequired: true }),
  from_date: day("From", { isRequired: true }),
});

export function ChangeDialog({ retainer }: Props): ReactElement {
  const { id, package_id, price, currency, terms } = retainer;
  const form = useFieldForm(changeFields, { package_id, price, currency, from_date: useFirstDay(retainer) });
  const typed = useWatch({ control: form.state.control });
  const typedPrice = Math.max(0, parseAmount(String(typed.price), currency, locale.get()) ?? price);
  const submit = (values: Values): Promise<void> => {
    const json = {
      from_date: String(values.from_date),
      package_id: String(values.package_id),
      price: Number(values.price),
    };
    return showOutcome(retainersApi.change.$post({ param: { id }, json }), "Terms changed");
  };
  return (
    <FormDialog title="Change package or price" submitLabel="Change terms" form={form} onSubmit={submit}>
      <PackageChoice
        current={retainer}
        onChoose={(chosen) =>
          form.state.setValue("price", chosen.currency === currency ? toDecimal(chosen.price, currency) : "")
        }
      />
      <div className="grid grid-cols-2 gap-3">
        {changeFields.map((field) => (
          <FormFields key={field.name} fields={[field]} focusesFirst={false} />
        ))}
      </div>
      <Effect
        retainer={retainer}
        on={typed.from_date}
        change={(from_date) => ({ terms: withChange(terms, { from_date, price: typedPrice }) })}
      >
        An upgrade counts from its day: it is billed by days, and the month gets the tasks that it lacks. A downgrade
        counts from the next month that starts.
      </Effect>
    </FormDialog>
  );
}

const pauseFields = defineFields({
  from_date: day("Pause from", { isRequired: true }),
  resume_date: day("Resume on", { placeholder: "Not decided" }),
});

/** The first day of the next month that is billed, or the start if that is still ahead. */
function useNextMonth(retainer: Subscription): Day {
  const today = useToday();
  if (today < retainer.start_date) return retainer.start_date;
  return addDays(billingPeriodOn({ ...retainer, interval: "monthly" }, today).to, 1);
}

export function PauseDialog({ retainer }: Props): ReactElement {
  const form = useFieldForm(pauseFields, { from_date: useNextMonth(retainer) });
  const typed = useWatch({ control: form.state.control });
  const resume_date = typeof typed.resume_date === "string" ? typed.resume_date : undefined;
  const submit = ({ from_date }: Values): Promise<void> => {
    const json = { from_date: String(from_date), resume_date };
    return showOutcome(retainersApi.pause.$post({ param: { id: retainer.id }, json }), "Pause saved");
  };
  return (
    <FormDialog title="Pause retainer" submitLabel="Pause retainer" form={form} onSubmit={submit}>
      <div className="grid grid-cols-2 gap-3">
        {pauseFields.map((field) => (
          <FormFields key={field.name} fields={[field]} />
        ))}
      </div>
      <Effect
        retainer={retainer}
        on={typed.from_date}
        change={(from) => ({ terms: withPause(retainer.terms, from, resume_date) })}
      >
        A paused month gets no project and no invoice, and a project that was made ahead is cancelled. A month that has
        begun runs to its end.
      </Effect>
    </FormDialog>
  );
}

const resumeFields = defineFields({ from_date: day("Resume on", { isRequired: true }) });

export function ResumeDialog({ retainer }: Props): ReactElement {
  const { id, terms } = retainer;
  const [today, nextMonth] = [useFirstDay(retainer), useNextMonth(retainer)];
  const form = useFieldForm(resumeFields, { from_date: termOn(terms, today).is_paused ? today : nextMonth });
  const typed = useWatch({ control: form.state.control });
  const submit = ({ from_date }: Values): Promise<void> =>
    showOutcome(
      retainersApi.resume.$post({ param: { id }, json: { from_date: String(from_date) } }),
      "Resumption saved",
    );
  return (
    <FormDialog title="Resume retainer" submitLabel="Resume retainer" form={form} onSubmit={submit}>
      <FormFields fields={resumeFields} />
      <Effect
        retainer={retainer}
        on={typed.from_date}
        change={(from_date) => ({ terms: withChange(terms, { from_date, is_paused: false }) })}
      >
        A month that resumes late is billed by days, and gets the tasks that are due from that day on.
      </Effect>
    </FormDialog>
  );
}

const endFields = defineFields({ end_date: day("Last day", { isRequired: true }) });

export function EndDialog({ retainer }: Props): ReactElement {
  const periodEnd = billingPeriodOn(retainer, useToday()).to;
  const form = useFieldForm(endFields, { end_date: retainer.end_date ?? periodEnd });
  const typed = useWatch({ control: form.state.control });
  const submit = ({ end_date }: Values): Promise<void> =>
    showOutcome(
      retainersApi.end.$post({ param: { id: retainer.id }, json: { end_date: String(end_date) } }),
      "End saved",
    );
  return (
    <FormDialog title="End retainer" submitLabel="End retainer" form={form} onSubmit={submit}>
      <FormFields fields={endFields} />
      <Effect retainer={retainer} on={typed.end_date} change={(end_date) => ({ end_date })}>
        Nothing is made or billed after the last day. An invoice that exists stays as it is, and Revel shows what to
        credit.
      </Effect>
    </FormDialog>
  );
}
