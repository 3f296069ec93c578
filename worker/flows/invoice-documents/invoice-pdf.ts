import { html } from "hono/html";
import type { PrintedInvoice } from "../../../db/model/invoice-documents";
import type { InvoiceParty } from "../../../db/model/invoice-lines";
import {
  type PrintedLine,
  type Printout,
  partyDetails,
  pdfName,
  printoutOf,
  shortenedDescriptions,
} from "../../../db/model/invoice-printout";
import type { BaseCtx } from "../../lib/context";
import { type Markup, paperOf, pdfResponse, renderPdf } from "../../lib/pdf";
import { readPicture } from "../../lib/pictures";
import { invoiceCss, pageMargin } from "./invoice-style";
import { inPrintableLocale } from "./printable";

const maxFooterLines = 6;
const [figureWidth, columnGap] = [6.6, 36];

function party(label: string, details: InvoiceParty): Markup {
  return html`<div>
    <h2>${label}</h2>
    <p class="name">${details.name}</p>
    <p class="text muted">${partyDetails(details)}</p>
  </div>`;
}

/** The engine gives a column without a width too little room, so each is as wide as its longest figure. */
function figureHead(label: string, lines: PrintedLine[], figure: keyof PrintedLine): Markup {
  const characters = Math.max(label.length, ...lines.map((line) => line[figure].length));
  return html`<th class="figure" style="width: ${Math.round(characters * figureWidth + columnGap)}px">${label}</th>`;
}

function lineTable({ lines }: Printout, includesTax: boolean): Markup {
  const rows = lines.map(
    (line) => html`<tr>
      <td class="first">
        <p class="text">${line.description}</p>
        ${line.remarks && html`<p class="remarks">${line.remarks}</p>`}
      </td>
      <td class="figure">${line.quantity}</td>
      <td class="figure">${line.unit_price}</td>
      <td class="figure">${line.amount}</td>
    </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th class="first">Description</th>
        ${figureHead("Quantity", lines, "quantity")}
        ${figureHead("Price", lines, "unit_price")}
        ${figureHead(includesTax ? "Amount with tax" : "Amount", lines, "amount")}
      </tr>
    </thead>
    <tbody>${rows}</tbody>
  </table>`;
}

function totals({ summary, total }: Printout): Markup {
  const rows = summary.map(
    ({ label, value }) => html`<div class="row"><p class="muted">${label}</p><p class="figure">${value}</p></div>`,
  );
  return html`<div class="totals">
    ${rows}<div class="row total"><p>${total.label}</p><p class="figure">${total.value}</p></div>
  </div>`;
}

function howToPay({ kind, number, parties: { payment_instructions, payment_link } }: PrintedInvoice): Markup | null {
  if (kind !== "invoice" || !(payment_instructions || payment_link)) return null;
  return html`<div class="paying">
    <h2>How to pay</h2>
    <p class="text">${payment_instructions}</p>
    ${payment_link && html`<p>Pay online: <a href="${new URL(payment_link).href}">${payment_link}</a></p>`}
    ${number && html`<p class="muted">Please quote ${number} with your payment.</p>`}
  </div>`;
}

function body(invoice: PrintedInvoice, printout: Printout, hasLogo: boolean): Markup {
  const { seller, buyer } = invoice.parties;
  const facts = printout.facts.map(
    ({ label, value }) => html`<div><h2>${label}</h2><p class="strong">${value}</p></div>`,
  );
  return html`<main>
    <header>
      <div>
        <h1>${printout.heading}</h1>
        <p class="number">${invoice.number ?? "Not issued yet. Please do not pay."}</p>
      </div>
      <div class="brand">${hasLogo ? html`<img src="logo" alt="Logo" />` : html`<p>${seller.name}</p>`}</div>
    </header>
    <div class="parties">${party("Billed to", buyer)}${party("From", seller)}</div>
    <div class="facts">${facts}</div>
    ${lineTable(printout, invoice.tax_inclusive && invoice.tax_totals.length > 0)}
    <div class="ending">${totals(printout)}${howToPay(invoice)}</div>
    ${invoice.note.trim() && html`<div class="note"><h2>Note</h2><p class="text">${invoice.note}</p></div>`}
  </main>`;
}

function footer(text: string, title: string): Markup {
  // A tall footer would leave no room on the page.
  const lines = text.split(/\s*\n\s*/);
  return html`<footer>
    <div class="text">${lines.join(lines.length > maxFooterLines ? " · " : "\n")}</div>
    <p>${title} · Page <span class="pageNumber"></span> of <span class="totalPages"></span></p>
  </footer>`;
}

/** It shows no payments, so an issued invoice's PDF never changes. */
export async function invoicePdf(ctx: BaseCtx, given: PrintedInvoice): Promise<Uint8Array> {
  const { seller, locale } = given.parties;
  const [invoice, logo] = await Promise.all([
    inPrintableLocale(ctx.env, given),
    seller.logo_id ? readPicture(ctx, seller.logo_id) : undefined,
  ]);
  const shortened = shortenedDescriptions(invoice.lines);
  const lines = invoice.lines.map((line, index) => ({ ...line, description: shortened?.[index] ?? line.description }));
  const printout = printoutOf({ ...invoice, lines });
  return renderPdf(ctx.env, {
    title: printout.title,
    author: seller.name,
    size: paperOf(locale),
    margin: pageMargin,
    css: invoiceCss,
    body: body(invoice, printout, Boolean(logo)),
    footer: footer(invoice.parties.footer, printout.title),
    images: logo ? { logo } : {},
  });
}

export async function servePdf(ctx: BaseCtx, invoice: PrintedInvoice): Promise<Response> {
  return pdfResponse(await invoicePdf(ctx, invoice), pdfName(invoice));
}
