// The forms of open invoices and of their payments.
import { line } from "../../fields";
import { reference } from "../../invoice-fields";
import { Invoice } from "../../invoices";
import { Payment } from "../../payments";
import type { Form } from "../fields";
import { day, signedMoney } from "../figure-kinds";
import { choice, name, text } from "../text-kinds";
import * as common from "./common";

const isRequired = true;

const numberWords =
  "invoice number, invoice no, invoice nr, invoice num, inv no, rechnungsnummer, rechnungsnr, re nr, belegnummer, numéro de facture, n de facture, no de facture, n facture, número de factura, no factura, n de factura, no de factura, numero fattura, número da fatura, factuurnummer, factuurnr, numer faktury, nr faktury, fakturanummer, fakturanr";
const invoiceWords = "invoice, invoice id, rechnung, facture, factura, fattura, fatura, factuur, faktura";
const dateWords = "date, datum, fecha, data, dato";
const amountWords = "amount, betrag, montant, importe, importo, montante, valor, bedrag, kwota, belopp, beløb, beløp";

export const billedClient = {
  client_name: name(
    "Client",
    `${common.clientWords}, contact name, customer full name, bill to, billed to, debitor, rechnungsempfänger, debiteur, nabywca | ${common.companyWords}, contact, ${common.nameWords}`,
    { isRequired },
  ),
  client_id: common.linkId("Client"),
};

/** Exports hold more than invoices. Whatever these words do not name is taken for one. */
const kind = choice(
  "Type",
  "type, transaction type, document type, typ, belegart, tipo",
  {
    invoice: "sales invoice, accrec",
    credit_note:
      "credit memo, credit, gutschrift, stornorechnung, avoir, abono, nota di credito, nota de crédito, creditnota, korekta, kreditnota, kreditfaktura",
    other: "bill, accpay, payment, overpayment, prepayment, estimate, quote, journal entry, zahlung, angebot, devis",
  },
  { isOpen: true },
);

const status = choice(
  "Status",
  common.statusWords,
  {
    open: "issued, sent, unpaid, not paid, overdue, awaiting payment, offen, überfällig",
    part_paid:
      "partial, partially paid, partly paid, teilweise bezahlt, teilbezahlt, partiellement payée, parcialmente pagada, parzialmente pagata, deels betaald",
    paid: "fully paid, paid in full, settled, bezahlt, payée, payé, réglée, pagada, cobrada, pagata, paga, betaald, zapłacona, opłacona, betald, betalt",
    draft: "awaiting approval, entwurf, brouillon, borrador, bozza, rascunho, concept, szkic, utkast, kladde",
    void: "voided, cancelled, canceled, deleted, credited, written off, uncollectible, storniert, annulée, anulada, annullata, geannuleerd, anulowana, makulerad, annulleret",
  },
  { isOpen: true, isExact: true },
);

const invoiceFields = {
  number: text(
    "Number",
    `${numberWords}, number, num, no, nr, nummer, numéro, número, numer | ${invoiceWords}, id`,
    reference,
    { isRequired },
  ),
  ...billedClient,
  issue_date: day(
    "Date",
    `invoice date, issue date, date issued, issued, issued on, rechnungsdatum, belegdatum, date de facture, date de facturation, date d'émission, fecha de factura, fecha de emisión, data fattura, data de emissão, factuurdatum, data wystawienia, fakturadatum, fakturadato, ${dateWords}`,
    { isRequired },
  ),
  due_date: day(
    "Due date",
    "due date, due on, payment due, date due, fällig, fällig am, fälligkeit, fälligkeitsdatum, échéance, date d'échéance, vencimiento, fecha de vencimiento, scadenza, data di scadenza, vencimento, data de vencimento, vervaldatum, termin płatności, förfallodatum, forfaldsdato, forfallsdato | due",
  ),
  total: signedMoney(
    "Total with tax",
    `total incl tax, total incl vat, total inc vat, gross, gross amount, betrag brutto, gross total, grand total, brutto, bruttobetrag, gesamtbetrag, rechnungsbetrag, total ttc, montant ttc, ttc, importe total, wartość brutto, invoice total, total, total amount, invoice amount, totale, totaal, totaalbedrag, totalt, gesamt, summe, ${amountWords}`,
    {
      fits: (_samples, header) =>
        !/\b(net|netto|neto|ht|ex|excl|excluding|exkl|before|ohne|sin|líquido)\b/i.test(header),
    },
  ),
  paid_total: signedMoney(
    "Paid so far",
    "amount paid, paid amount, invoice amount paid, paid, payments, bezahlt, bezahlter betrag, gezahlt, payé, montant payé, réglé, pagado, cobrado, pagato, pago, betaald, zapłacono, betalt",
  ),
  balance: signedMoney(
    "Balance",
    "open balance, balance due, amount due, due amount, invoice amount due, outstanding, amount outstanding, open amount, remaining, unpaid, offen, offener betrag, restbetrag, saldo, solde, reste à payer, reste dû, restant dû, pendiente, importe pendiente, residuo, da pagare, em aberto, openstaand, openstaand bedrag, do zapłaty, pozostało, restbelopp, restbeløb, utestående",
  ),
  currency: common.currency,
  status,
  kind,
  order_number: text(
    "Order number",
    "po number, po, purchase order, bestellnummer, auftragsnummer, bon de commande, número de pedido",
    reference,
  ),
};
export type InvoiceFields = typeof invoiceFields;

/** People type a number in either case. */
export function numberKey(number: string | null | undefined): string {
  return (number ?? "").toUpperCase();
}

export const invoiceForm: Form<InvoiceFields> = {
  subjects: ["invoice"],
  shape: Invoice,
  fields: invoiceFields,
  namedBy: ["total", "balance"],
  isStrict: true,
  hasNoNotes: true,
  identify: ({ values: { number, balance, paid_total, status } }, { has }) =>
    // Accounts write a zero as a dash, or leave it out.
    has("balance") && balance == null && paid_total == null && !status
      ? "The balance is empty. Enter 0 if it is paid, or else what is left to pay."
      : { key: numberKey(number), strength: "unique" },
};

const paymentFields = {
  invoice_name: text("Invoice number", `${numberWords}, ${invoiceWords} | number, nummer`, reference, { isRequired }),
  date: day(
    "Date",
    `payment date, date paid, paid on, paid date, date received, received on, zahlungsdatum, zahldatum, bezahlt am, buchungstag, buchungsdatum, date de paiement, date de règlement, fecha de pago, data di pagamento, data de pagamento, betaaldatum, data zapłaty, betalningsdatum, betalingsdato, ${dateWords}`,
    { isRequired },
  ),
  amount: signedMoney(
    "Amount",
    `payment amount, amount paid, paid amount, amount received, zahlbetrag, zahlungsbetrag, montant payé, importe pagado, ${amountWords} | payment, paid, received, zahlung`,
    { isRequired },
  ),
  currency: common.currency,
  reference: text(
    "Reference",
    "payment reference, reference, ref, transaction id, verwendungszweck, referenz, référence, referencia, riferimento, kenmerk, referens | memo, payment method, method, note, notes",
    line(200),
  ),
};
export type PaymentFields = typeof paymentFields;

export function paymentKey(number?: string | null, date?: string | null, amount?: number | null): string {
  return JSON.stringify([numberKey(number), date, amount]);
}

export const paymentForm: Form<PaymentFields> = {
  // "Invoice date" and "Invoice amount" are not the payment's.
  subjects: [],
  shape: Payment,
  fields: paymentFields,
  namedBy: ["invoice_name"],
  isStrict: true,
  hasNoNotes: true,
  identify: ({ values }) => ({ key: paymentKey(values.invoice_name, values.date, values.amount), strength: "likely" }),
};
