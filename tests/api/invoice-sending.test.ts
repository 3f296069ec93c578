import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { receivedBy } from "./support/auth-client";
import { billing, pagesOf } from "./support/documents";

const tokenIn = (text) => /\/invoice\/(\w+)/.exec(text)[1];

test("an invoice is mailed once with its PDF and link, however the request repeats", async () => {
  const { books, draft, outbox } = await billing();
  await books.patch("/billing-settings", { email: "books@agency.example" });
  const { id } = await draft();
  await expect(books.post(`/invoices/${id}/send`)).rejects.toMatchObject({ status: 409, code: "not_issued" });
  await books.post(`/invoices/${id}/issue`);
  await expect(books.post(`/invoices/${id}/send`, { to: ["a@b.example\nBcc: c@d.example"] })).rejects.toMatchObject({
    fields: { "to.0": expect.any(String) },
  });

  await Promise.all([1, 2, 3].map(() => books.post(`/invoices/${id}/send`, { message: "Thanks, Sam!" })));
  const delivery = await books.get(`/invoices/${id}/delivery`);
  expect(outbox).toMatchObject([
    {
      to: ["pay@acme.example"],
      replyTo: "books@agency.example",
      subject: expect.stringContaining("Invoice INV-0001 from"),
      text: expect.stringMatching(new RegExp(`^Thanks, Sam!.*\\$100\\.00.*${delivery.link}`, "s")),
      attachments: [{ filename: "Invoice-INV-0001.pdf", type: "application/pdf", disposition: "attachment" }],
    },
  ]);
  expect(await pagesOf(outbox[0].attachments[0].content)).toEqual([expect.stringContaining("INV-0001")]);
  expect(delivery.mails).toMatchObject([{ kind: "invoice", status: "sent", error: null }]);
  expect((await books.get(`/invoices/${id}`)).sent_at).toBe("2027-01-15T10:00:00.000Z");
  expect(await books.actions(`/invoices/${id}`)).toEqual(["created", "issued", "sent"]);
});

test("Resend gets the PDF in base64, and without a carrier or a recipient the answer says so", async () => {
  const { admin, books, bindings, issued } = await billing({ billing_emails: [] });
  const path = `/invoices/${(await issued()).id}/send`;
  await expect(books.post(path)).rejects.toMatchObject({
    fields: { to: expect.stringContaining("no billing recipient") },
  });
  const to = [`${crypto.randomUUID()}@acme.example`, "second@acme.example"];
  bindings.MAIL_FROM = undefined;
  await expect(books.post(path, { to })).rejects.toMatchObject({ status: 409, code: "mail_not_set_up" });

  await admin.patch("/settings/mail", { provider: "resend", from: "hi@agency.example", resend_api_key: "re_secret" });
  await books.post(path, { to });
  const [mail] = await receivedBy(to[0]);
  expect(mail).toMatchObject({
    to,
    attachments: [{ filename: "Invoice-INV-0001.pdf", content_type: "application/pdf" }],
  });
  expect(await pagesOf(Buffer.from(mail.attachments[0].content, "base64"))).toHaveLength(1);
});

test("sending many skips those that were sent or have no recipient", async () => {
  const { books, issued, outbox } = await billing();
  const silent = await books.post("/clients", { name: "Silent" });
  const own = await books.post("/clients", { name: "Own", email: "own@example.com" });
  const ids = [await issued(), await issued({ client_id: silent.id }), await issued({ client_id: own.id })].map(
    ({ id }) => id,
  );
  expect(await books.post("/invoices/bulk-send", { ids })).toEqual({
    sent_ids: [ids[0], ids[2]],
    skipped: [{ id: ids[1], code: "no_recipient", detail: "Silent has no billing recipient." }],
  });
  expect((await books.post("/invoices/bulk-send", { ids })).sent_ids).toEqual([]);
  expect(outbox.flatMap(({ to }) => to).sort()).toEqual(["own@example.com", "pay@acme.example"]);
});

test("a failed mail is tried again, and staff are told when it is given up", async () => {
  const { books, bindings, clock, cron, issued, outbox } = await billing();
  const carrier = bindings.EMAIL;
  bindings.EMAIL = { send: () => Promise.reject(new Error("Domain not verified")) };
  const [lost, late] = [await issued(), await issued()];
  const mailsOf = async ({ id }) => (await books.get(`/invoices/${id}/delivery`)).mails;
  const error = expect.stringContaining("Domain not verified");
  const later = () => {
    clock.advance(2 * 3600);
    return cron();
  };

  await books.post(`/invoices/${lost.id}/send`);
  expect(await mailsOf(lost)).toMatchObject([{ status: "queued", error }]);
  for (let attempt = 2; attempt <= 8; attempt++) await later();
  expect(await mailsOf(lost)).toMatchObject([{ status: "failed", error }]);
  expect((await books.get(`/invoices/${lost.id}`)).sent_at).toBeNull();
  expect((await books.actions(`/invoices/${lost.id}`)).at(-1)).toBe("mail_failed");
  expect(await books.all("/notifications")).toContainEqual(
    expect.objectContaining({ related_id: lost.id, message: error }),
  );

  await books.post(`/invoices/${late.id}/send`);
  bindings.EMAIL = carrier;
  await later();
  await later();
  expect(await mailsOf(late)).toMatchObject([{ status: "sent", error: null }]);
  expect(outbox.filter(({ attachments }) => attachments).map(({ text }) => text)).toEqual([
    expect.stringContaining("INV-0002"),
  ]);
});

test("any other mail is tried again too, and sent once", async () => {
  const { admin, bindings, clock, cron, outbox } = await billing();
  const carrier = bindings.EMAIL;
  bindings.EMAIL = { send: () => Promise.reject(new Error("Unavailable")) };
  const { invite_url } = await admin.post("/members", { email: "new@example.com", role: "user" });
  bindings.EMAIL = carrier;
  await cron();
  expect(outbox).toEqual([]);
  for (const seconds of [61, 600]) {
    clock.advance(seconds);
    await cron();
  }
  expect(outbox).toMatchObject([{ to: "new@example.com", text: expect.stringContaining(invite_url) }]);
});

test("the private link shows one invoice and what is due, until it is revoked", async () => {
  const { books, bindings, draft, fetch, issued, measure } = await billing({ notes: "Slow payer" });
  await expect(books.post(`/invoices/${(await draft()).id}/link`)).rejects.toMatchObject({ code: "not_issued" });
  const { id } = await issued();
  await books.patch("/billing-settings", { payment_methods: [{ currency: "USD", instructions: "Account 42" }] });
  await books.post(`/invoices/${id}/payments`, { amount: 2500 });
  const links = await Promise.all([1, 2].map(async () => (await books.post(`/invoices/${id}/link`)).link));
  expect(links[1]).toBe(links[0]);
  const token = tokenIn(links[0]);
  const open = (path) => fetch(`/api/v1/shared-invoices/${path}`);

  const shared = await (await open(token)).json();
  expect(shared).toMatchObject({ number: "INV-0001", balance: 7500, parties: { payment_instructions: "Account 42" } });
  expect(JSON.stringify(shared)).not.toMatch(/[\da-f]{8}-[\da-f]{4}|Slow payer/);
  expect((await measure(() => open(token))).trips).toBe(2);
  expect(await pagesOf(await (await open(`${token}/pdf`)).bytes())).toEqual([expect.stringContaining("INV-0001")]);
  for (const table of ["invoice_links", "events", "jobs"])
    expect(JSON.stringify(await bindings.DB.prepare(`select * from ${table}`).all())).not.toContain(token);
  expect((await open(id)).status).toBe(404);

  await books.delete(`/invoices/${id}/link`);
  expect([(await open(token)).status, (await open(`${token}/pdf`)).status]).toEqual([404, 404]);
  expect((await books.post(`/invoices/${id}/link`)).link).not.toBe(links[0]);
  expect((await books.actions(`/invoices/${id}`)).slice(-3)).toEqual(["link_created", "link_revoked", "link_created"]);
});
