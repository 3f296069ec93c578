// Work that was billed outside any retainer, over the last half year.
import type { Client } from "../../db/model/clients.ts";
import type { Invoice, NewInvoice, NewLine } from "../../db/model/invoices.ts";
import type { DemoAgency } from "./people.ts";

const vat = { name: "VAT", rate: "21" };

const settings = {
  legal_name: "Northlight Studio B.V.",
  address: "Lichtkade 14\n1019 AB Amsterdam\nNetherlands",
  tax_id: "NL000000000B01",
  email: "accounts@northlight.example",
  tax_rates: [
    { ...vat, is_default: true },
    { name: "VAT", rate: "9" },
    { name: "VAT reverse-charged", rate: "0" },
  ],
  payment_methods: [
    { currency: "EUR", instructions: "Bank transfer to NL00 DEMO 0000 0000 01.\nPlease quote the invoice number." },
    { currency: "USD", instructions: "Wire transfer to account 000000001 at Demo Bank, New York." },
  ],
};

/** By the start of the client's name. */
const billingDetails: Record<string, Partial<Client>> = {
  Café: {
    legal_name: "Éclair Bakkerijen B.V.",
    billing_address: "Suikerstraat 3\n3511 AA Utrecht",
    payment_terms_days: 14,
  },
  Fjord: {
    legal_name: "Fjord Outdoor AS",
    billing_address: "Bryggekanten 21\n5003 Bergen\nNorway",
    taxes: [],
    order_number: "PO-4471",
  },
  Lumen: {
    legal_name: "Lumen Skincare Inc.",
    billing_address: "410 Alder Street\nPortland, OR 97204\nUSA",
    currency: "USD",
    taxes: [],
  },
  Harbor: { billing_address: "Havenplein 8\n3011 BB Rotterdam", tax_id: "NL000000000B02" },
  "Old Mill": { billing_address: "Molenpad 1\n2011 CC Haarlem" },
};

function line(description: string, unit_price: number, quantity = "1", more: Partial<NewLine> = {}): NewLine {
  return { description, quantity, unit_price, ...more };
}

interface Story extends Omit<NewInvoice, "client_id"> {
  client: string;
  /** From today. A draft has none. */
  issued?: number;
  /** The day of each, and its amount if it is not all that is left. */
  payments?: [day: number, amount?: number][];
  credit?: { day: number; amount: number; note: string };
}

const stories: Story[] = [
  {
    client: "Old Mill",
    issued: -170,
    lines: [line("Brand workshop", 180_000), line("Label design", 42_000, "4")],
    payments: [[-148]],
  },
  {
    client: "Café",
    issued: -141,
    lines: [line("Photo shoot, half day", 65_000, "2"), line("Retouching", 1800, "36")],
    payments: [[-130]],
  },
  {
    client: "Lumen",
    issued: -118,
    lines: [line("Launch campaign: concept", 420_000), line("Creator briefs", 25_000, "6")],
    payments: [[-100, 300_000], [-84]],
  },
  {
    client: "Old Mill",
    issued: -96,
    lines: [line("Product photography", 9500, "18"), line("Studio hire", 35_000)],
    credit: { day: -88, amount: 34_485, note: "Three of the photos were not used." },
    payments: [[-70]],
  },
  {
    client: "Fjord",
    issued: -74,
    lines: [line("Autumn lookbook", 540_000), line("Travel to Bergen", 68_450)],
    payments: [[-38, 300_000]],
  },
  {
    client: "Harbor",
    issued: -52,
    discount_percent: "10",
    lines: [line("Drone footage of six listings", 38_000, "6")],
    payments: [[-25]],
  },
  {
    client: "Café",
    issued: -23,
    lines: [
      line("Menu redesign", 9000, "11.5", { unit: "hour" }),
      line("Printed recipe booklets", 340, "250", { taxes: [{ name: "VAT", rate: "9" }] }),
    ],
  },
  {
    client: "Lumen",
    issued: -9,
    lines: [line("Holiday ad set", 32_500, "8"), line("Usage rights, 12 months", 90_000)],
    payments: [[-2, 150_000]],
  },
  {
    client: "Harbor",
    note: "Thank you for having us at the fair.",
    lines: [
      line("Property fair: stand graphics", 145_000),
      line("Brochure layout\n24 pages, two rounds of changes", 9000, "14.5", { unit: "hour" }),
      line("Agent portraits", 7500, "9", { discount_percent: "20" }),
    ],
  },
];

async function addStory(
  { manager: { api }, day }: DemoAgency,
  client_id: string | undefined,
  story: Story,
): Promise<void> {
  const { client: _, issued, payments = [], credit, ...values } = story;
  const { id, total } = await api.post<Invoice>("/invoices", {
    ...values,
    client_id,
    issue_date: issued && day(issued),
  });
  if (issued) await api.post(`/invoices/${id}/issue`);
  let left = total;
  if (credit) {
    const { amount, note } = credit;
    const draft = await api.post<Invoice>(`/invoices/${id}/credit-notes`, {
      amount,
      note,
      issue_date: day(credit.day),
    });
    await api.post(`/invoices/${draft.id}/issue`);
    left -= amount;
  }
  for (const [paid, amount = left] of payments) {
    await api.post(`/invoices/${id}/payments`, { amount, date: day(paid), reference: "Bank transfer" });
    left -= amount;
  }
}

export async function addInvoices(agency: DemoAgency): Promise<void> {
  const { api } = agency.manager;
  await api.patch("/billing-settings", settings);
  await agency.admin.api.patch("/exchange-rates", { rates: { USD: "0.92" } });
  const clients = await api.all<Client>("/clients");
  const named = (start: string): Client | undefined => clients.find(({ name }) => name.startsWith(start));
  const items = Object.entries(billingDetails).map(([start, details]) => ({
    ...details,
    id: named(start)?.id,
    billing_emails: [named(start)?.email?.replace("hello", "accounts")],
  }));
  await api.post("/clients/bulk-update", { items });
  for (const story of stories) await addStory(agency, named(story.client)?.id, story);
}
