import { agency } from "./agency";

export const vat = (rate = "21") => ({ name: "VAT", rate });
export const line = (unit_price, more = {}) => ({ description: "Design", quantity: "1", unit_price, ...more });

/** An agency with one client, and a manager's ways to bill it. Today is 2027-01-15. */
export async function billedAgency() {
  const world = await agency();
  const { manager } = world;
  const client = await manager.post("/clients", { name: "Harbor Hotels" });
  const draft = (lines, more = {}) =>
    manager.post("/invoices", { client_id: client.id, currency: "EUR", lines, ...more });
  const issue = ({ id }, body?) => manager.post(`/invoices/${id}/issue`, body);
  return {
    ...world,
    client,
    draft,
    issue,
    issued: async (lines, more?) => issue(await draft(lines, more)),
    pay: ({ id }, amount, more = {}) => manager.post(`/invoices/${id}/payments`, { amount, ...more }),
    credit: ({ id }, body = {}) => manager.post(`/invoices/${id}/credit-notes`, body),
    stored: ({ id }) => manager.get(`/invoices/${id}`),
  };
}
