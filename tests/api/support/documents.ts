import { extractText } from "unpdf";
import { agency, callerOf } from "./agency";

/** The text of each page, with single spaces. */
export async function pagesOf(pdf) {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.replace(/\s+/g, " "));
}

/** An agency on 2027-01-15 with one client, and a caller whose token outlasts any change of the clock. */
export async function billing(clientValues = {}) {
  const world = await agency();
  const { token } = await world.admin.post("/me/api-tokens", { name: "Books", access: "full" });
  const books = callerOf(world, { access_token: token, user: { id: world.admin.id } });
  const client = await books.post("/clients", { name: "Acme", billing_emails: ["pay@acme.example"], ...clientValues });
  const draft = (values = {}) =>
    books.post("/invoices", {
      client_id: client.id,
      currency: "USD",
      lines: [{ description: "Retainer", quantity: "1", unit_price: 10_000 }],
      ...values,
    });
  const pdfOf = async ({ id }) => (await books.raw("GET", `/invoices/${id}/pdf`)).bytes();
  return {
    ...world,
    books,
    client,
    draft,
    issued: async (values?) => books.post(`/invoices/${(await draft(values)).id}/issue`),
    pdfOf,
    textOf: async (invoice) => (await pagesOf(await pdfOf(invoice))).join(" "),
    tickAt: (moment) => {
      world.clock.now = new Date(moment);
      return world.cron();
    },
  };
}
