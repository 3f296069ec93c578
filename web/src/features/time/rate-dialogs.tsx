import { type ReactElement, useEffect } from "react";
import { useFormContext } from "react-hook-form";
import type { Rate, RateKind, Repriced } from "../../../../db/model/rates";
import { queryClient, refresh } from "../../data/cache";
import { request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { useRecord } from "../../data/records";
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

/** Answers with what to tell the person. */
async function applyRates(kind: RateKind, repricing: Values, before = 0): Promise<string | undefined> {
  const { changed, has_more } = await request<Repriced>("POST", `/${kind}-rates/apply`, repricing);
  const count = before + changed;
  if (has_more) return applyRates(kind, repricing, count);
  refresh("time_entry");
  return count ? `${counted(count, "time entry was", "time entries were")} priced` : undefined;
}

/** A client's rate is in the currency that they are billed in, unless one picks another afterwards. */
function CurrencyOfClient({ id }: { id: string }): null {
  const { setValue } = useFormContext();
  const billedIn = useRecord("client", id).data?.currency;
  useEffect(() => {
    if (billedIn) setValue("currency", billedIn);
  }, [billedIn, setValue]);
  return null;
}

/** `like` is a rate that this one follows. */
export function RateDialog({ kind, like }: { kind: RateKind; like?: Rate }): ReactElement {
  const { workspace } = useMe();
  const fields = rateFields[kind].map((field) =>
    field.name === "amount" && !like ? { ...field, isRequired: true, hint: undefined } : field,
  );
  const form = useFieldForm(fields, {
    currency: workspace.currency,
    ...like,
    from_date: workspace.today,
    applies: true,
  });
  const clientId = form.state.watch("client_id");
  const save = async (values: Values): Promise<void> => {
    await saveRate(kind, values);
    const description = values.applies ? await applyRates(kind, { date_from: values.from_date }) : undefined;
    notify.success("Rate saved", { description });
  };
  return (
    <FormDialog
      title={like ? `Change ${kind} rate` : `New ${kind} rate`}
      submitLabel="Save rate"
      form={form}
      onSubmit={save}
    >
      <FormFields fields={fields} />
      <FormCheckbox
        name="applies"
        label="Also price logged time that has no rate"
        hint="From that day on. Time that has a rate keeps it."
      />
      {!like && typeof clientId === "string" && <CurrencyOfClient id={clientId} />}
    </FormDialog>
  );
}

const spanFields = defineFields({
  date_from: day("From", { isRequired: true }),
  date_to: day("Until", { placeholder: "No end" }),
});

export function RepriceDialog({ kind, since }: { kind: RateKind; since: string }): ReactElement {
  const apply = async ({ date_to, ...values }: Values): Promise<void> => {
    notify.success(
      (await applyRates(kind, { ...values, date_to: date_to ?? undefined })) ?? "No entry needed a new rate",
    );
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
