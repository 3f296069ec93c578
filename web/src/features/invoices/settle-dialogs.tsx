// The ways in which an issued invoice's balance moves.
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Invoice } from "../../../../db/model/invoices";
import { refresh } from "../../data/cache";
import { faultAt, request } from "../../data/http";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { day, defineFields, longText, money, text } from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { formatAmount } from "../../ui/format";
import { notify } from "../../ui/toast";

function amountField({ currency }: Invoice, hint: string): FieldKind {
  return money(`Amount in ${currency}`, { hint, isRequired: true });
}

function aboveZero(amount: unknown): number {
  if (Number(amount) <= 0) throw faultAt("amount", "Enter an amount above zero.");
  return Number(amount);
}

export function PaymentDialog({ invoice, isRefund }: { invoice: Invoice; isRefund?: boolean }): ReactElement {
  const { currency, name } = invoice;
  const [id] = useState(newId);
  const [noun, most, state] = isRefund
    ? (["refund", invoice.paid_total, "was paid"] as const)
    : (["payment", invoice.balance, "is left to pay"] as const);
  const fields = defineFields({
    amount: amountField(invoice, `${formatAmount(most, currency)} ${state}.`),
    date: day("Date", { isRequired: true }),
    reference: text("Reference", { isNullable: true, placeholder: "Such as the bank's" }),
  });
  const form = useFieldForm(fields, { amount: most, currency, date: useToday() });
  const record = async ({ amount, date, reference }: Values): Promise<void> => {
    await request("POST", `/invoices/${invoice.id}/${noun}s`, { id, amount: aboveZero(amount), date, reference });
    refresh("payment");
    notify.success(`${isRefund ? "Refund" : "Payment"} of ${formatAmount(Number(amount), currency)} recorded`);
  };
  return (
    <FormDialog title={`Record a ${noun} for ${name}`} submitLabel={`Record ${noun}`} form={form} onSubmit={record}>
      <FormFields fields={fields} />
      {isRefund && (
        <p className="text-muted">
          The amount is then owed again. To give money back for good, make a credit note instead.
        </p>
      )}
    </FormDialog>
  );
}

export function CreditDialog({ invoice }: { invoice: Invoice }): ReactElement {
  const { currency, name, total, credited_total } = invoice;
  const [id] = useState(newId);
  const navigate = useNavigate();
  const left = total - credited_total;
  const fields = defineFields({
    amount: amountField(invoice, `With tax, and at most ${formatAmount(left, currency)}.`),
    note: longText("Reason", { hint: "Printed on the credit note." }),
  });
  const form = useFieldForm(fields, { amount: left, currency });
  const draft = async ({ amount, note }: Values): Promise<void> => {
    await request("POST", `/invoices/${invoice.id}/credit-notes`, { id, amount: aboveZero(amount), note });
    refresh("invoice");
    void navigate(entities.invoice.href(id));
  };
  return (
    <FormDialog title={`Credit ${name}`} submitLabel="Draft credit note" form={form} onSubmit={draft}>
      <FormFields fields={fields} />
      <p className="text-muted">You can edit the draft's lines. It counts against the invoice once you issue it.</p>
    </FormDialog>
  );
}
