import { expect, test } from "vitest";
import { retainerAgency } from "./support/retainers";

test("a retainer is monthly at the package's price, and generating drafts each period once", async () => {
  const { manager, user, start, client, small, bills } = await retainerAgency("2027-01-15");
  const retainer = await start({ start_date: "2027-01-31" });
  expect(retainer).toMatchObject({
    name: "Café - Small",
    status: "active",
    interval: "monthly",
    price: 90_000,
    currency: "USD",
    next_invoice_date: "2027-01-31",
    next_work_date: "2027-01-17",
  });
  expect((await start({ id: retainer.id })).id).toBe(retainer.id);

  const generate = (person = manager) => person.post("/invoices/generate", { until: "2027-04-30" });
  const answers = await Promise.all([generate(), generate(), generate()]);
  expect(await bills()).toEqual(["2027-01-31 90000", "2027-02-28 90000", "2027-03-31 90000", "2027-04-30 90000"]);
  expect(answers.flatMap(({ items }) => items)).toHaveLength(4);
  expect(answers.flatMap(({ items }) => items)[0]).toMatchObject({
    status: "draft",
    period_end: "2027-02-27",
    lines: [{ description: "Social: Small, Jan 31, 2027 – Feb 27, 2027", client_id: client.id, package_id: small.id }],
  });
  expect((await manager.get(`/subscriptions/${retainer.id}`)).next_invoice_date).toBe("2027-05-31");
  await expect(generate(user)).rejects.toMatchObject({ status: 403 });
  await expect(manager.post("/invoices/generate", { until: "2999-01-01" })).rejects.toMatchObject({
    fields: { until: expect.stringContaining("earlier day") },
  });
});

test("what cannot be a retainer is refused at its field", async () => {
  const { manager, start, packageNamed } = await retainerAgency();
  const oneOff = await packageNamed("Standard");
  for (const [field, values] of Object.entries({
    package_id: { package_id: oneOff.id },
    client_id: { client_id: oneOff.id },
    price: { currency: "JPY" },
    end_date: { end_date: "2027-03-31" },
    bill_from: { start_date: "2001-01-01" },
    team_owners: { team_owners: { Content: oneOff.id } },
  }))
    await expect(start(values), field).rejects.toMatchObject({ status: 422, fields: { [field]: expect.any(String) } });
  expect(await manager.all("/subscriptions")).toEqual([]);
});

test("deleting a draft skips its period, until it is restored or billed after all", async () => {
  const { manager, start, tick, invoices, bills } = await retainerAgency();
  const { id } = await start();
  await tick("2027-04-01");
  const [draft] = await invoices();
  const periods = async () => (await manager.get(`/subscriptions/${id}/billing-periods`)).items;

  await manager.delete(`/invoices/${draft.id}`);
  await manager.post("/invoices/generate", { until: "2027-04-30" });
  await manager.post(`/subscriptions/${id}/renew`);
  expect(await bills()).toEqual([]);
  expect(await periods()).toMatchObject([{ is_skipped: true, invoice_id: null }]);
  await manager.post(`/invoices/${draft.id}/restore`);
  expect(await periods()).toMatchObject([{ is_skipped: false, invoice_id: draft.id, invoice_status: "draft" }]);

  await manager.delete(`/invoices/${draft.id}`);
  const unskip = () => manager.post(`/subscriptions/${id}/unskip`, { from_date: "2027-04-01" });
  await Promise.all([unskip(), unskip()]);
  await expect(manager.post(`/invoices/${draft.id}/restore`)).rejects.toMatchObject({ status: 409 });
  expect(await bills()).toEqual(["2027-04-01 90000"]);
});

test("an upgrade is prorated and adds only the missing tasks; a downgrade waits for the next month", async () => {
  const { manager, start, tick, small, large, bills, projects, taskNames, months, invoices } = await retainerAgency();
  const retainer = await start();
  await tick("2027-04-21");
  const [april, may] = await projects();
  const report = (await manager.all(`/tasks?project_id=${april.id}`)).find(({ name }) => name === "Report");
  await manager.delete(`/tasks/${report.id}`);

  const change = (values) => manager.post(`/subscriptions/${retainer.id}/change`, values);
  await Promise.all([change({ package_id: large.id }), change({ package_id: large.id })]);
  expect(await manager.get(`/subscriptions/${retainer.id}`)).toMatchObject({ name: "Café - Large", price: 150_000 });
  expect(await bills()).toEqual(["2027-04-01 90000", "2027-04-21 20000"]);
  expect((await invoices())[1].lines).toMatchObject([{ package_id: large.id }]);
  expect(await taskNames(april)).toEqual(["Post 1", "Post 2", "Post 3", "Reel"]);
  expect((await manager.all(`/tasks?project_id=${april.id}&q=reel`))[0].due_date).toBe("2027-04-21");
  expect(await taskNames(may)).toEqual(["Post 1", "Post 2", "Post 3", "Reel", "Report"]);
  expect((await projects()).map(({ name }) => name)).toEqual(["Café - Large - April 2027", "Café - Large - May 2027"]);

  await change({ package_id: small.id, from_date: "2027-04-25" });
  await tick("2027-05-01");
  expect(await taskNames(april)).toHaveLength(4);
  expect(await taskNames(may)).toEqual(["Post 1", "Post 2", "Report"]);
  expect((await months(retainer)).map(({ deliverables }) => deliverables[0].promised)).toEqual([3, 2]);
  expect((await bills()).at(-1)).toBe("2027-05-01 90000");
});

test("ending a billed quarter early leaves its invoice, and shows what to credit", async () => {
  const { manager, start, tick, invoices } = await retainerAgency();
  const { id } = await start({ interval: "quarterly", price: 60_000, currency: "EUR" });
  await tick("2027-04-01");
  await expect(manager.patch(`/subscriptions/${id}`, { interval: "monthly" })).rejects.toMatchObject({
    code: "already_billed",
  });
  const [invoice] = await invoices();
  expect(invoice).toMatchObject({ currency: "EUR", lines: [{ quantity: "3", unit_price: 60_000 }] });
  await manager.post(`/invoices/${invoice.id}/issue`);

  await manager.post(`/subscriptions/${id}/end`, { end_date: "2027-05-31" });
  const overbilled = async () => (await manager.get(`/subscriptions/${id}/billing-periods`)).items[0].overbilled;
  expect(await overbilled()).toBe(60_000);
  const note = await manager.post(`/invoices/${invoice.id}/credit-notes`, { amount: 60_000 });
  await manager.post(`/invoices/${note.id}/issue`);
  expect(await overbilled()).toBe(0);

  await tick("2027-08-01");
  expect(await manager.get(`/subscriptions/${id}`)).toMatchObject({
    status: "ended",
    next_invoice_date: null,
    next_work_date: null,
  });
  expect(await manager.all("/invoices?kind=invoice")).toHaveLength(1);
});

test("the interval can change once the drafts are gone", async () => {
  const { manager, start, tick, invoices, bills } = await retainerAgency();
  const { id } = await start();
  await tick("2027-04-01");
  await manager.delete(`/invoices/${(await invoices())[0].id}`);
  await manager.patch(`/subscriptions/${id}`, { interval: "yearly", currency: "JPY" });
  await tick("2027-04-01");
  expect(await bills()).toEqual(["2027-04-01 10800"]);
});

test("onboarding starts one retainer, whose first month is its project; a one-off gives one draft", async () => {
  const { manager, client, small, large, tick, months, projects, packageNamed } = await retainerAgency();
  const onboard = (values) => manager.post(`/clients/${client.id}/onboard`, values);
  const monthly = { package_id: small.id, price: 80_000 };
  const [first] = await Promise.all([onboard(monthly), onboard(monthly)]);
  await onboard({ package_id: large.id, start_retainer: false });
  await tick("2027-04-01");
  const second = await onboard({ ...monthly, start_date: "2027-05-01" });
  await tick("2027-04-20");

  const retainers = await manager.all("/subscriptions");
  expect(retainers).toMatchObject([{ package_id: small.id, price: 80_000 }]);
  expect((await months(retainers[0])).map(({ project_id }) => project_id)).toEqual([first.id, second.id]);
  expect(await projects()).toHaveLength(3);

  const site = await packageNamed("Standard");
  await Promise.all([onboard({ package_id: site.id }), onboard({ package_id: site.id })]);
  expect(await manager.all("/invoices?sort=created_at")).toMatchObject([
    { total: 80_000 },
    { status: "draft", total: site.price, lines: [{ package_id: site.id, client_id: client.id }] },
  ]);
});
