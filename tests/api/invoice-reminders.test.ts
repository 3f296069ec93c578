import { expect, test } from "vitest";
import { billing } from "./support/documents";

const due_date = "2027-01-20";
const remindersIn = (outbox) => outbox.filter(({ subject }) => subject.startsWith("Reminder"));

test("each reminder goes once on its morning, however ticks race, and only while something is due", async () => {
  const { books, cron, issued, outbox, tickAt } = await billing();
  await books.patch("/billing-settings", { sends_reminders: true, reminder_days: [3, 7, 14] });
  const { id } = await issued({ due_date });
  const nextOn = async () => (await books.get(`/invoices/${id}/delivery`)).next_reminder_on;
  await tickAt("2027-01-23T07:59Z");
  expect([outbox, await nextOn()]).toEqual([[], "2027-01-23"]);

  await Promise.all([tickAt("2027-01-23T08:00Z"), cron(), cron()]);
  await cron();
  await tickAt("2027-01-26T12:00Z");
  expect(remindersIn(outbox)).toMatchObject([{ to: ["pay@acme.example"], attachments: [expect.anything()] }]);
  expect(await nextOn()).toBe("2027-01-27");

  await books.post(`/invoices/${id}/payments`, { amount: 4000 });
  await tickAt("2027-01-27T08:00Z");
  expect(remindersIn(outbox)[1].text).toContain("Still due: $60.00");
  await books.post(`/invoices/${id}/payments`, { amount: 6000 });
  await tickAt("2027-02-03T08:00Z");
  expect(remindersIn(outbox)).toHaveLength(2);
  expect((await books.actions(`/invoices/${id}`)).filter((action) => action === "reminded")).toHaveLength(2);
});

test("switching on sends one reminder and no backlog, and none for an invoice that has them off", async () => {
  const { books, cron, issued, outbox, tickAt } = await billing();
  const [, spared] = [await issued({ due_date }), await issued({ due_date })];
  await books.post(`/invoices/${spared.id}/pause-reminders`);
  await tickAt("2027-04-01T12:00Z");
  expect(outbox).toEqual([]);

  await books.patch("/billing-settings", { sends_reminders: true });
  await cron();
  expect(remindersIn(outbox).map(({ subject }) => subject)).toEqual([expect.stringContaining("INV-0001")]);
  await books.post(`/invoices/${spared.id}/resume-reminders`);
  await tickAt("2027-04-02T12:00Z");
  await tickAt("2027-04-03T12:00Z");
  expect(remindersIn(outbox).map(({ subject }) => /INV-\d+/.exec(subject)[0])).toEqual(["INV-0001", "INV-0002"]);
});

test("a reminder that waits is dropped once the invoice is paid, and one without a recipient is shown as failed", async () => {
  const { books, bindings, issued, outbox, tickAt } = await billing();
  await books.patch("/billing-settings", { sends_reminders: true });
  const silent = await books.post("/clients", { name: "Silent" });
  const [paid, unreachable] = [await issued({ due_date }), await issued({ due_date, client_id: silent.id })];
  const carrier = bindings.EMAIL;
  bindings.EMAIL = { send: () => Promise.reject(new Error("Unavailable")) };
  await tickAt("2027-01-23T09:00Z");
  bindings.EMAIL = carrier;
  await books.post(`/invoices/${paid.id}/payments`, { amount: 10_000 });
  await tickAt("2027-01-23T10:00Z");
  expect(remindersIn(outbox)).toEqual([]);
  expect((await books.get(`/invoices/${unreachable.id}/delivery`)).mails).toMatchObject([
    { kind: "reminder", status: "failed", error: "Silent has no billing recipient." },
  ]);
});

test("managers are told once that an invoice is overdue, and then a tick reads no invoice", async () => {
  const { books, cron, issued, measure, tickAt } = await billing();
  await books.patch("/notification-settings", { system: true, email: false });
  const overdue = async () => (await books.all("/notifications")).filter(({ category }) => category === "system");
  await tickAt("2027-01-20T12:00Z");
  const idle = await measure(cron);
  for (let count = 0; count < 8; count++) await issued({ issue_date: "2027-01-10", due_date });
  await cron();
  expect(await overdue()).toEqual([]);

  for (const sends_reminders of [false, true]) {
    await books.patch("/billing-settings", { sends_reminders });
    await Promise.all([tickAt("2027-01-21T12:00Z"), cron()]);
    expect((await measure(cron)).rowsRead).toBeLessThan(idle.rowsRead + 8);
  }
  await tickAt("2027-01-22T12:00Z");
  expect(await overdue()).toHaveLength(8);
  expect(await overdue()).toContainEqual(
    expect.objectContaining({ title: "INV-0001 is overdue", message: "Acme still owes $100.00." }),
  );
});
