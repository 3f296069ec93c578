import type { InvoiceMail } from "../../../db/model/invoice-documents";
import { printedDay, printoutOf } from "../../../db/model/invoice-printout";
import { formatMoney } from "../../../db/model/money";
import { invoiceKinds } from "../../../db/model/vocabulary";
import { type Printable, withWayToPay } from "./printable";

function greeting({ kind, number, due_date, parties }: Printable, mailKind: InvoiceMail["kind"]): string {
  if (mailKind === "invoice" || !due_date)
    return `Hello,\n\nPlease find ${invoiceKinds[kind].toLowerCase()} ${number} attached.`;
  return `Hello,\n\nInvoice ${number} was due on ${printedDay(due_date, parties.locale)}, and we have not received all of it yet. A copy is attached. If you have just paid, thank you, and please ignore this reminder.`;
}

export function mailText(
  invoice: Printable,
  { kind, message }: { kind: InvoiceMail["kind"]; message: string },
  link: string | null,
): { subject: string; text: string } {
  const { title, facts, total } = printoutOf(invoice);
  const { seller, locale, payment_instructions, payment_link } = withWayToPay(invoice).parties;
  const { balance, currency } = invoice;
  const isOpen = balance > 0;
  const stillDue = { label: "Still due", value: formatMoney(balance, currency, locale) };
  const figures = [...facts, total, ...(invoice.kind === "invoice" && balance !== invoice.total ? [stillDue] : [])];
  const paragraphs = [
    message.trim() || greeting(invoice, kind),
    [title, ...figures.map(({ label, value }) => `${label}: ${value}`)].join("\n"),
    link && `View it online: ${link}`,
    isOpen && payment_instructions && `How to pay:\n${payment_instructions}`,
    isOpen && payment_link && `Pay online: ${payment_link}`,
    seller.name,
  ];
  return {
    subject: `${kind === "reminder" ? "Reminder: " : ""}${title} from ${seller.name}`,
    text: paragraphs.filter(Boolean).join("\n\n"),
  };
}
