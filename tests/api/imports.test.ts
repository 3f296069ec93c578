import { env } from "cloudflare:workers";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { agency } from "./support/agency";

const leads = `Messe;;;;;
Vorname;Nachname;Firma;E-Mail;Auftragswert;Stand-Nr.
Jörg;Maß;Maß KG;joerg@example.com;1.250,50 €;B12
Änne;Süd;Süd AG;aenne@example.com;12.000;
Kai;Nord;Nord AG;kai at example;;`;

test("a dry run shows what the import then stores, and importing again doubles and overwrites nothing", async () => {
  const { manager, user } = await agency();
  await expect(user.upload("/imports?target=leads", leads)).rejects.toMatchObject({ status: 403 });
  const { rows, ...preview } = await manager.upload("/imports?target=leads&dry_run=true", leads);
  const outcome = {
    created: 3,
    also_created: { company: 3, contact: 3 },
    problems: [{ row: 5, message: 'E-Mail: "kai at example" is no email address. It is kept in the notes.' }],
    left_out: [{ row: 1, text: "Messe" }],
  };
  const records = [
    { name: "Jörg Maß", phase: "lead", value: 125_050, currency: "EUR", notes: "Stand-Nr.: B12", user_id: manager.id },
    { name: "Änne Süd", value: 1_200_000, currency: "EUR" },
    { name: "Kai Nord", value: null, notes: "E-Mail: kai at example" },
  ];
  expect([preview, rows]).toMatchObject([outcome, records]);
  for (const path of ["/deals", "/contacts", "/imports"]) expect(await manager.all(path)).toEqual([]);

  expect(await manager.upload("/imports?target=leads", leads)).toMatchObject(outcome);
  const stored = await manager.all("/deals?sort=created_at");
  expect(stored).toMatchObject(records);
  expect((await user.get("/search?q=anne")).items.map(({ entity }) => entity).sort()).toEqual(["contact", "deal"]);

  await manager.patch(`/deals/${stored[0].id}`, { value: 1 });
  const again = await manager.upload("/imports?target=leads", leads.replace("12.000", "13.000"));
  expect(again).toMatchObject({ created: 0, updated: 1, skipped: 2, also_created: {} });
  expect((await manager.all("/deals?sort=created_at")).map(({ value }) => value)).toEqual([1, 1_300_000, null]);
});

test("one file sent twice at once makes its records once", async () => {
  const { manager } = await agency();
  await Promise.all([0, 1].map(() => manager.upload("/imports?target=leads", leads)));
  for (const path of ["/deals", "/contacts", "/companies"]) expect(await manager.all(path)).toHaveLength(3);
});

test("undo removes and reverts, but spares what people have edited, discussed or built upon", async () => {
  const { manager, user } = await agency();
  await manager.post("/contacts", { name: "Old", email: "old@example.com", phone: "1" });
  const names = ["Plain", "Edited", "Discussed", "Sold to"];
  const file = `Name,Email,Phone,Company\nOld,old@example.com,2,Old Co\n${names.map((name) => `${name},,,${name} Co`).join("\n")}`;
  const { id } = await manager.upload("/imports?target=contacts", file);
  const [, , edited, discussed, soldTo] = await manager.all("/contacts?sort=created_at");
  await user.patch(`/contacts/${edited.id}`, { phone: "3" });
  await user.post(`/contacts/${discussed.id}/comments`, { text: "Call back" });
  await user.post("/deals", { name: "New work", contact_id: soldTo.id });

  await expect(user.post(`/imports/${id}/undo`)).rejects.toMatchObject({ status: 403 });
  for (const _ of ["once", "again"])
    expect(await manager.post(`/imports/${id}/undo`)).toMatchObject({
      status: "undone",
      removed: 3,
      reverted: 1,
      spared: 6,
    });
  expect(await manager.all("/contacts?sort=created_at")).toMatchObject([
    { name: "Old", phone: "1", company_id: null },
    ...names.slice(1).map((name) => ({ name, company_name: `${name} Co` })),
  ]);
  expect(await manager.upload("/imports?target=contacts", file)).toMatchObject({ created: 1, updated: 1, skipped: 3 });
});

test("an import notifies nobody, onboards nobody, and signals once for each kind of record", async () => {
  const { manager, user, cron, outbox } = await agency();
  const line = await user.listen();
  await manager.upload("/imports?target=clients", "Company,Owner,Street,City\nOak,uma,1 High St,Leeds\nAsh,uma,,");
  await manager.upload("/imports?target=tasks", "Task,Assignee,Comments\nOne,uma,Hello @uma\nTwo,uma,");
  await cron();
  expect(await user.all("/clients?sort=created_at")).toMatchObject([
    { name: "Oak", status: "active", owner_id: user.id },
    { name: "Ash" },
  ]);
  expect((await manager.all("/clients?q=oak"))[0].billing_address).toBe("1 High St\nLeeds");
  expect([await user.all("/notifications"), await manager.all("/projects"), outbox]).toEqual([[], [], []]);
  expect((await line.changes()).map(({ entity, count }) => [entity, count])).toEqual([
    ["client", 2],
    ["task", 2],
  ]);
});

test("an ambiguous date is asked about, and a file that cannot be read stores nothing", async () => {
  const { manager } = await agency();
  const file = "Task,Due\nPrint,03/04/2027";
  await expect(manager.upload("/imports?target=tasks", file)).rejects.toMatchObject({
    status: 422,
    code: "ambiguous_dates",
    fields: { date_order: expect.stringContaining("Which is the month?") },
  });
  for (const [query, body, refusal] of [
    ["target=tasks", 'Task,Notes\nA,x\nB,"open', { status: 422, code: "unreadable_file" }],
    ["target=tasks", new Uint8Array(20 * 1024 ** 2 + 1), { status: 413, detail: expect.stringContaining("20 MB") }],
    ['target=tasks&mapping={"Task":"nothing"}', file, { status: 422, code: "invalid_mapping" }],
    ["target=planets", file, { status: 422 }],
  ])
    await expect(manager.upload(`/imports?${query}`, body)).rejects.toMatchObject(refusal);
  expect(await manager.all("/imports")).toEqual([]);
  await manager.upload("/imports?target=tasks&date_order=mdy", file);
  expect(await manager.all("/tasks")).toMatchObject([{ due_date: "2027-03-04" }]);
});

test("above 2,000 rows an import goes on in the background, and cron finishes one that broke off", async () => {
  const { manager, meter, clock, cron } = await agency();
  const file = `Company\n${Array.from({ length: 2001 }, (_, index) => `Firm ${index % 600}`).join("\n")}`;
  let writes = 0;
  meter.intercept = (sql) => {
    if (sql.includes('insert into "companies"') && ++writes === 2) throw new Error("Network connection lost.");
  };
  const response = await manager.raw("POST", "/imports?target=companies", file);
  const path = `/imports/${(await response.json()).id}`;
  expect([response.status, await manager.get(path)]).toMatchObject([202, { status: "running", created: 500 }]);
  clock.advance(61);
  await cron();
  const done = await manager.get(path);
  expect(done).toMatchObject({ status: "done", progress: 100, created: 600, skipped: 1401, problem_count: 1401 });
  expect(done.problems).toHaveLength(1000);
  expect((await manager.get("/companies?count=true")).total).toBe(600);
  expect(await manager.all("/notifications")).toMatchObject([{ title: "Your import of companies is done" }]);
  expect((await env.FILES.list({ prefix: `imports/${done.id}` })).objects).toEqual([]);
});

async function fill(person) {
  const odd = { notes: ' @SUM(A1)\r\n"two", lines\n', tags: ["a;b", "-x"] };
  const reach = { phone: "+44 20 7946 0000", email: "one@example.com", website: "example.com" };
  const company = await person.post("/companies", { name: "=1+1", postcode: "02108", ...reach, ...odd });
  const links = { company_id: company.id };
  const contact = await person.post("/contacts", { name: "=1+1", birthday: "--02-29", ...links, ...reach, ...odd });
  const other = await person.post("/contacts", { name: "Total", other_phones: ["+1 555", "0171"] });
  await person.post("/contacts", { name: "Total" });
  const client = await person.post("/clients", { name: "'Tis null", ...links, contact_id: contact.id, ...reach });
  await person.post("/clients", { name: "さくら", payer_id: client.id, taxes: [{ name: "VAT", rate: "19" }] });
  const parties = { ...links, contact_id: contact.id, other_contact_ids: [other.id] };
  await person.post("/deals", { name: "-5", value: 1234, currency: "KWD", probability: 1, ...parties, ...odd });
  const lost = await person.post("/deals", { name: "null", phase: "deal", value: 500, currency: "JPY" });
  await person.post(`/deals/${lost.id}/lose`, { lost_reason: "+ too dear" });
  const project = await person.post("/projects", { name: "Site", client_id: client.id });
  const work = { description: odd.notes, due_date: "2027-03-04", estimate_minutes: 90, team: "Design" };
  const task = await person.post("/tasks", { name: "@home", project_id: project.id, ...work });
  await person.post("/tasks", { name: "Part", parent_id: task.id, status: "done" });
  await person.post("/tasks", { name: "Weekly", due_date: "2027-02-01", repeat: { unit: "week" }, progress: 1 });
}

const lists = {
  companies: "/companies?",
  contacts: "/contacts?",
  clients: "/clients?",
  leads: "/deals?phase=lead&",
  deals: "/deals?phase=deal&",
  tasks: "/tasks?subtasks=true&",
};
const exported = async (person, target) =>
  (await person.raw("GET", `${lists[target]}sort=created_at&format=csv`)).text();

test("each export imports back unchanged, into its own workspace and into a new one", async () => {
  const { manager } = await agency();
  await fill(manager);
  const files = {};
  for (const target of Object.keys(lists)) {
    files[target] = await exported(manager, target);
    const answer = await manager.upload(`/imports?target=${target}`, files[target]);
    expect(answer, target).toMatchObject({ created: 0, updated: 0, problems: [] });
    expect(await exported(manager, target)).toBe(files[target]);
    for (const cell of Papa.parse(files[target]).data.flat()) expect(cell).not.toMatch(/^(?!-5$)[=+\-@\t\r]/);
  }

  const { manager: newcomer } = await agency();
  const recordsOf = (file) =>
    Papa.parse(file, { header: true, skipEmptyLines: true }).data.map(({ position: _, ...record }) => record);
  for (const [target, file] of Object.entries(files))
    expect((await newcomer.upload(`/imports?target=${target}`, file)).problems, target).toEqual([]);
  for (const [target, file] of Object.entries(files))
    expect.soft(recordsOf(await exported(newcomer, target)), target).toEqual(recordsOf(file));
  expect(await newcomer.all("/contacts?email=one@example.com")).toMatchObject([
    { name: "=1+1", phone: "+44 20 7946 0000" },
  ]);
});

test("an export that was edited in a spreadsheet changes what was edited", async () => {
  const { manager } = await agency();
  await manager.post("/contacts", { name: "Ada", phone: "1", city: "Leeds", tags: ["a", "b"] });
  const [row] = Papa.parse(await exported(manager, "contacts"), { header: true }).data;
  const edited = [
    { ...row, name: "Ada Quill", phone: "", tags: "b", company_name: "Quill" },
    { name: "Bo", city: "York" },
  ];
  const answer = await manager.upload("/imports?target=contacts", Papa.unparse(edited, { delimiter: ";" }));
  expect(answer).toMatchObject({ created: 1, updated: 1, problems: [] });
  expect(await manager.all("/contacts?sort=created_at")).toMatchObject([
    { id: row.id, name: "Ada Quill", phone: null, city: "Leeds", tags: ["b"], company_name: "Quill" },
    { name: "Bo", city: "York" },
  ]);
});
