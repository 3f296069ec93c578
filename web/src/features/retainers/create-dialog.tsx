import { type ReactElement, type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { addDays, type Day } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import {
  type BillingSchedule,
  billingPeriodOn,
  billsDue,
  nextBill,
  totalOf,
} from "../../../../db/model/retainer-billing";
import { laterOf, nameOfMonth, nextWorkMonth } from "../../../../db/model/retainer-months";
import { type BillingInterval, billingIntervals } from "../../../../db/model/vocabulary";
import { faultAt } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { createRecord, newId } from "../../data/writes";
import { attempt } from "../../kit/action";
import { choice, count, currency, day, defineFields, money, relation } from "../../kit/fields";
import { FormCheckbox, FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { formatAmount, formatCount, formatDay, locale } from "../../ui/format";
import { PackageChoice } from "./package-choice";
import { renew } from "./retainer-api";
import { spanText } from "./retainer-words";

const clientFields = defineFields({
  client_id: relation("Client", "client", { isRequired: true, noneLabel: "Choose a client…" }),
});
const fields = defineFields({
  price: money("Monthly price", { isRequired: true }),
  currency: currency("Currency"),
  interval: choice("Billed", billingIntervals),
  start_date: day("Start date", { isRequired: true }),
  lead_days: count("Days ahead", { hint: "How long before a month its project is made." }),
});
const runningFields = defineFields({
  bill_from: day("Bill from", { placeholder: "The start date", hint: "Periods that start earlier are not billed." }),
  work_from: day("Work from", { placeholder: "The start date", hint: "Months that start earlier get no project." }),
});
const allFields = [...clientFields, ...fields, ...runningFields];

function scheduleOf(typed: Values): BillingSchedule | undefined {
  const price = parseAmount(String(typed.price), String(typed.currency), locale.get());
  if (typeof typed.start_date !== "string" || price === null || price < 0) return undefined;
  const { start_date } = typed;
  return {
    start_date,
    end_date: null,
    interval: typed.interval as BillingInterval,
    prorate_first_period: typed.prorate_first_period === true,
    bill_from: laterOf(String(typed.bill_from ?? start_date), start_date),
    terms: [{ from_date: start_date, package_id: "", price, is_paused: false }],
  };
}

/** What will follow, worked out by the rules that the server uses. */
function Preview({ typed, today }: { typed: Values; today: Day }): ReactNode {
  const schedule = scheduleOf(typed);
  if (!schedule) return null;
  const first = nextBill(schedule, []);
  const dueNow = billsDue(schedule, [], today, 1000).length;
  const lead_days = Math.min(Number.parseInt(String(typed.lead_days), 10) || 0, 365);
  const work = nextWorkMonth(
    { ...schedule, lead_days, work_from: String(typed.work_from ?? schedule.start_date) },
    [],
    today,
  );
  const when = (due: Day): string => (due <= today ? "now" : `on ${formatDay(due)}`);
  return (
    <dl
      aria-label="What follows"
      className="grid grid-cols-[6rem_minmax(0,1fr)] gap-y-1.5 border-t pt-3 *:odd:text-muted"
    >
      <dt>First invoice</dt>
      <dd>
        {first
          ? `${formatAmount(totalOf(first.charges), String(typed.currency))} before tax for ${spanText({ start_date: first.from, end_date: first.to })}, drafted ${when(first.from)}`
          : "None, since the price is 0"}
        {dueNow > 1 && (
          <span className="block text-warning">
            {formatCount(dueNow)} periods have started, and each gets a draft. If they are billed already, bill from{" "}
            {formatDay(addDays(billingPeriodOn(schedule, today).to, 1))}.
          </span>
        )}
      </dd>
      <dt>First project</dt>
      <dd>{work && `${nameOfMonth(work.month.from)}, made ${when(work.due_on)}`}</dd>
    </dl>
  );
}

/** A second one is allowed, as for another account of the client, but is more often a slip. */
function SecondRetainerWarning({ typed, ownId }: { typed: Values; ownId: string }): ReactNode {
  const other = useAllRecords("subscription", { client_id: String(typed.client_id) }).data?.find(
    ({ id, package_id, end_date }) =>
      id !== ownId && package_id === typed.package_id && (!end_date || end_date >= String(typed.start_date)),
  );
  if (!other) return null;
  return (
    <p role="status" className="text-warning">
      {other.client_name} has a retainer on this package already, from {formatDay(other.start_date)}. With a second one,
      both are billed.
    </p>
  );
}

export default function CreateRetainerDialog({ initial }: { initial: Values }): ReactElement {
  const { today, currency } = useMe().workspace;
  const navigate = useNavigate();
  const [id] = useState(newId);
  const usual = { package_id: "", currency, interval: "monthly", start_date: today, lead_days: 14 };
  const form = useFieldForm(allFields, { ...usual, prorate_first_period: false, carry_over: false, ...initial });
  const typed = useWatch({ control: form.state.control });
  const isRunning = String(typed.start_date) < today || Boolean(typed.bill_from ?? typed.work_from);

  const create = async ({ bill_from, work_from, ...values }: Values): Promise<void> => {
    if (!values.package_id) throw faultAt("package_id", "Choose a package.");
    await createRecord("subscription", {
      ...values,
      id,
      bill_from: bill_from ?? undefined,
      work_from: work_from ?? undefined,
    });
    await attempt(() => renew(id, "Retainer created successfully"));
    void navigate(entities.subscription.href(id));
  };
  return (
    <FormDialog title="New retainer" width="medium" submitLabel="Create retainer" form={form} onSubmit={create}>
      <div className="grid gap-3 md:grid-cols-2">
        <FormFields fields={clientFields} />
        <PackageChoice
          onChoose={({ price, currency }) => {
            form.state.setValue("price", toDecimal(price, currency));
            form.state.setValue("currency", currency);
            form.state.clearErrors(["price", "package_id"]);
          }}
        />
        {[...fields, ...(isRunning ? runningFields : [])].map((field) => (
          <div key={field.name} className={field.name === "bill_from" ? "md:col-start-1" : undefined}>
            <FormFields fields={[field]} focusesFirst={false} />
          </div>
        ))}
      </div>
      <FormCheckbox
        name="prorate_first_period"
        label="Bill from the 1st of each month"
        hint="The first period is prorated up to the end of its calendar month."
      />
      <FormCheckbox
        name="carry_over"
        label="Carry over what is not delivered"
        hint="Otherwise it lapses with its month."
      />
      <Preview typed={typed} today={today} />
      {Boolean(typed.client_id) && <SecondRetainerWarning typed={typed} ownId={id} />}
    </FormDialog>
  );
}
