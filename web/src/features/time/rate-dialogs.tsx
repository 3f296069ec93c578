import type { ReactElement } from "react";
import type { Rate, RateKind, Repriced } from "../../../../db/model/rates";
import { queryClient, refresh } from "../../data/cache";
import { request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { currency, day, defineFields, money, relation } from "../../kit/fields";
import { FormCheckbox, FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";

/** Rates send no signals, but show the names of members and clients. */
export const ratesKey = [["member", "client"], "rates"];

export async function changeRates(kind: RateKind, method: string, path: string, body?: Values): Promise<void> {
  await request(method, `/${kind}-rates${path}`, body);
  await queryClient.invalidateQueries({ queryKey: ratesKey });
}

const price = {
  currency: currency("Currency"),
  from_date: day("From", { isRequired: true }),
};
const amount = money("Hourly rate", { placeholder: "90.00", hint: "Leave it empty to end the rate on that day." });

const rateFields = {
  billing: defineFields({
    amount,
    ...price,
    member_id: relation("Person", "member", { noneLabel: "Anyone" }),
    client_id: relation("Client", "client", { noneLabel: "Any client" }),
  }),
  cost: defineFields({
    amount,
    member_id: relation("Person", "member", { isRequired: true, noneLabel: "Choose…" }),
    ...price,
  }),
};

export function saveRate(kind: RateKind, rate: object): Promise<void> {
  const names = rateFields[kind].map(({ name }) => name);
  return changeRates(kind, "POST", "", valuesOf(rate, names));
}

/** `like` is a rate that this one follows. */
export function RateDialog({ kind, like }: { kind: RateKind; like?: Rate }): ReactElement {
  const { workspace } = useMe();
  const fields = rateFields[kind].map((field) =>
    field.name === "amount" && !like ? { ...field, isRequired: true, hint: undefined } : field,
  );
  const form = useFieldForm(fields, { currency: workspace.currency, ...like, from_date: workspace.today });
  const save = async (values: Values): Promise<void> => {
    await saveRate(kind, values);
    notify.success("Rate saved", { description: "Time that is logged already keeps its rates." });
  };
  return (
    <FormDialog
      title={like ? `Change ${kind} rate` : `New ${kind} rate`}
      submitLabel="Save rate"
      form={form}
      onSubmit={save}
    >
      <FormFields fields={fields} />
    </FormDialog>
  );
}

const spanFields = defineFields({
  date_from: day("From", { isRequired: true }),
  date_to: day("Until", { placeholder: "No end" }),
});

export function RepriceDialog({ kind, since }: { kind: RateKind; since: string }): ReactElement {
  const apply = async ({ date_to, ...values }: Values): Promise<void> => {
    let changed = 0;
    for (let hasMore = true; hasMore; ) {
      const done = await request<Repriced>("POST", `/${kind}-rates/apply`, {
        ...values,
        date_to: date_to ?? undefined,
      });
      changed += done.changed;
      hasMore = done.has_more;
    }
    refresh("time_entry");
    notify.success(changed ? `${counted(changed, "time entry", "time entries")} priced` : "No entry needed a new rate");
  };
  return (
    <FormDialog
      title={`Apply ${kind} rates to logged time`}
      submitLabel="Apply rates"
      form={useFieldForm(spanFields, { date_from: since, replace: false })}
      onSubmit={apply}
    >
      <p>Each entry without a {kind} rate gets the one that holds on its day.</p>
      <FormFields fields={spanFields} />
      <FormCheckbox
        name="replace"
        label="Also replace the rates of unbilled entries"
        hint="This cannot be undone. Billed entries keep theirs."
      />
    </FormDialog>
  );
}
