import clsx from "clsx";
import { CircleAlert, CircleCheck, Clock, Download, ExternalLink } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { SharedInvoice } from "../../../../db/model/invoice-documents";
import type { InvoiceParty } from "../../../../db/model/invoice-lines";
import { type PrintedRow, partyDetails, pdfName, printedDay, printoutOf } from "../../../../db/model/invoice-printout";
import { formatMoney } from "../../../../db/model/money";
import { pictureUrl } from "../../data/pictures";
import { buttonClass } from "../../ui/button";

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="min-w-0">
      <h2 className="mb-1 font-medium text-muted text-xs">{title}</h2>
      {children}
    </section>
  );
}

function Party({ title, party }: { title: string; party: InvoiceParty }): ReactElement {
  return (
    <Part title={title}>
      <p className="font-semibold">{party.name}</p>
      <p className="whitespace-pre-line text-muted">{partyDetails(party)}</p>
    </Part>
  );
}

function Figure({ label, value, isStrong }: PrintedRow & { isStrong?: boolean }): ReactElement {
  return (
    <div className={clsx("flex justify-between gap-6", isStrong && "mt-1 border-t pt-2 font-semibold text-section")}>
      <dt className={clsx(!isStrong && "text-muted")}>{label}</dt>
      <dd className="whitespace-nowrap tabular-nums">{value}</dd>
    </div>
  );
}

function Standing({ invoice }: { invoice: SharedInvoice }): ReactElement {
  const { kind, status, due_date, parties, credited_invoice_name } = invoice;
  const due = due_date && printedDay(due_date, parties.locale);
  const standings = {
    overdue: { Icon: CircleAlert, color: "text-danger", text: `Overdue since ${due}` },
    open: { Icon: Clock, color: "text-muted", text: `Due on ${due}` },
    paid: { Icon: CircleCheck, color: "text-success", text: "Paid. Thank you!" },
    credited: { Icon: CircleCheck, color: "text-success", text: "Credited. There is nothing to pay." },
    credit_note: { Icon: CircleCheck, color: "text-success", text: `Taken off invoice ${credited_invoice_name}` },
  };
  const standing = kind === "credit_note" ? kind : status === "issued" || status === "draft" ? "open" : status;
  const { Icon, color, text } = standings[standing];
  return (
    <p className={`flex items-center gap-1.5 font-medium ${color}`}>
      <Icon />
      {text}
    </p>
  );
}

/** What a client sees behind the private link. */
export function SharedInvoiceView({ invoice, pdfUrl }: { invoice: SharedInvoice; pdfUrl: string }): ReactElement {
  const { title, facts, lines, summary, total } = printoutOf(invoice);
  const { seller, buyer, payment_instructions, payment_link, footer, locale } = invoice.parties;
  const money = (amount: number): string => formatMoney(amount, invoice.currency, locale);
  const isOpen = invoice.balance > 0;
  const settled = Object.entries({ Paid: invoice.paid_total, Credited: invoice.credited_total }).filter(
    ([, sum]) => sum,
  );
  return (
    <article className="mx-auto flex max-w-2xl flex-col gap-6 bg-surface p-5 wrap-anywhere sm:rounded-xl sm:border sm:p-10">
      <title>{`${title} from ${seller.name}`}</title>
      <header className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h1 className="font-semibold text-title tracking-tight">{title}</h1>
          <p className="text-muted">from {seller.name}</p>
        </div>
        {seller.logo_id && (
          <img src={pictureUrl(seller.logo_id)} alt="" className="max-h-12 max-w-32 rounded bg-white object-contain" />
        )}
      </header>

      <section aria-label="Amount" className="flex flex-col gap-4 rounded-lg bg-subtle p-4 sm:p-5">
        <div className="flex flex-wrap items-end justify-between gap-4">
          <div className="flex flex-col gap-1">
            <p className="text-muted">{isOpen ? `Amount due (${invoice.currency})` : total.label}</p>
            <p className="font-semibold text-[1.75rem] tabular-nums leading-8 tracking-tight">
              {isOpen ? money(invoice.balance) : total.value}
            </p>
            <Standing invoice={invoice} />
          </div>
          <div className="flex flex-wrap gap-2 *:grow *:px-3 max-sm:w-full pointer-fine:[--spacing-control:2.25rem]">
            {isOpen && payment_link && (
              <a href={payment_link} target="_blank" rel="noreferrer" className={buttonClass("primary")}>
                <ExternalLink />
                Pay online
              </a>
            )}
            <a href={pdfUrl} download={pdfName(invoice)} className={buttonClass()}>
              <Download />
              Download PDF
            </a>
          </div>
        </div>
        {isOpen && payment_instructions && (
          <Part title="How to pay">
            <p className="whitespace-pre-line">{payment_instructions}</p>
            <p className="text-muted">Please quote {invoice.number} with your payment.</p>
          </Part>
        )}
      </section>

      <div className="grid gap-5 sm:grid-cols-2">
        <Party title="Billed to" party={buyer} />
        <Party title="From" party={seller} />
      </div>
      <div className="flex flex-wrap gap-x-8 gap-y-3">
        {facts.map(({ label, value }) => (
          <Part key={label} title={label}>
            {value}
          </Part>
        ))}
      </div>

      <div>
        <ul aria-label="Lines" className="divide-y border-y">
          {lines.map(({ description, remarks, quantity, unit_price, amount }, index) => (
            <li key={index} className="flex justify-between gap-6 py-2.5">
              <div className="min-w-0">
                <p className="whitespace-pre-line">{description}</p>
                <p className="text-muted text-xs">
                  {quantity} × {unit_price} {remarks && `· ${remarks}`}
                </p>
              </div>
              <p className="whitespace-nowrap tabular-nums">{amount}</p>
            </li>
          ))}
        </ul>
        <dl className="mt-3 ml-auto flex flex-col gap-1 sm:max-w-80">
          {summary.map((row) => (
            <Figure key={row.label} {...row} />
          ))}
          <Figure {...total} isStrong />
          {settled.map(([label, amount]) => (
            <Figure key={label} label={label} value={money(-amount)} />
          ))}
          {settled.length > 0 && <Figure label="Still due" value={money(invoice.balance)} isStrong />}
        </dl>
      </div>

      {invoice.note && (
        <Part title="Note">
          <p className="whitespace-pre-line">{invoice.note}</p>
        </Part>
      )}
      {footer && <p className="whitespace-pre-line border-t pt-4 text-muted text-xs">{footer}</p>}
    </article>
  );
}
