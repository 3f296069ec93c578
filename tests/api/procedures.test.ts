import { expect, test } from "vitest";
import { entities } from "../../db/model/entities";
import { shippedTemplateIds } from "../../db/model/template-kinds";
import { agency } from "./support/agency";
import { twoClients } from "./support/two-clients";

/** A run, as one person drives it. */
function driven(person, { id }) {
  const path = `/procedure-runs/${id}`;
  const act = async (verb, body) => (await person.post(`${path}/${verb}-step`, body)).items[body.number - 1];
  return {
    id,
    path,
    get: () => person.get(path),
    steps: async () => (await person.get(`${path}/steps`)).items,
    save: (number, progress) => act("save", { number, ...progress }),
    finish: (number, input?) => act("finish", { number, input }),
    skip: (number) => act("skip", { number }),
    reopen: (number) => act("reopen", { number }),
  };
}

async function start(person, kind, client) {
  return driven(person, await person.post("/procedure-runs", { kind, client_id: client.id }));
}

const refusal = (code, more = {}) => ({ code, ...more });
const naming = (field) => refusal("invalid", { fields: { [field]: expect.any(String) } });

test("onboarding makes the client, its contacts, brand and kickoff, and a manager onboards it once", async () => {
  const { user, manager } = await agency();
  const known = await user.post("/contacts", { name: "Bo Chen", email: "bo@rye.example" });
  const wanted = { id: crypto.randomUUID(), kind: "onboarding", client_name: "Rye & Co" };
  const [started] = await Promise.all([user.post("/procedure-runs", wanted), user.post("/procedure-runs", wanted)]);
  expect(started).toMatchObject({ name: "Onboarding: Rye & Co", owner_id: user.id, next_step: "Client details" });
  expect(await user.names("/clients")).toEqual(["Rye & Co"]);
  const [run, taken] = [driven(user, started), driven(manager, started)];
  const { id: package_id } = (await manager.all("/service-packages")).find(({ billing }) => billing === "monthly");

  await run.finish(1, { website: "rye.example", time_zone: "Europe/Berlin" });
  const ann = { name: "Ann Lee", email: "ann@rye.example" };
  await expect(run.finish(2, { contacts: [ann, { name: "Bo", email: "bo" }] })).rejects.toMatchObject(
    naming("contacts.1.email"),
  );
  await expect(run.finish(2, { contacts: [ann, ann] })).rejects.toMatchObject(naming("contacts.1.email"));
  expect(await user.names("/companies")).toEqual([]);
  await run.finish(2, { contacts: [ann, { name: "Bo", email: known.email, job_title: "Accounts" }] });
  await run.finish(3, { package_id });
  await run.finish(4, { brand_voice: "Warm" });
  await run.skip(5);
  await expect(run.finish(6, { name: "Kickoff" })).rejects.toMatchObject(naming("starts_at"));
  await run.finish(6, { name: "Kickoff", starts_at: "2027-02-01T09:00:00Z" });
  await expect(run.finish(7, { package_id })).rejects.toMatchObject({ status: 403 });
  await expect(taken.skip(7)).rejects.toMatchObject(refusal("step_required"));
  await taken.save(7, { entries: { price: "1234.00" } });
  expect((await run.steps())[6].entries).toEqual({});
  const [first, second] = await Promise.all(
    ["2027-02-01", "2027-02-02"].map((start_date) => taken.finish(7, { package_id, start_date })),
  );

  expect(second.outcomes).toEqual(first.outcomes);
  expect(first.outcomes.map(({ entity }) => entity)).toEqual(["project", "subscription"]);
  expect((await run.steps())[6].outcomes.map(({ entity }) => entity)).toEqual(["project"]);
  const projects = await user.all("/projects");
  expect(projects).toMatchObject([{ id: first.outcomes[0].id, package_id }]);
  expect(projects[0].task_count).toBeGreaterThan(0);
  const client = await user.get(`/clients/${started.client_id}`);
  expect(client).toMatchObject({
    status: "active",
    contact_name: "Ann Lee",
    company_name: "Rye & Co",
    brand_voice: "Warm",
  });
  expect(await user.all(`/contacts?company_id=${client.company_id}&sort=name`)).toMatchObject([
    ann,
    { id: known.id, name: "Bo Chen", job_title: "Accounts" },
  ]);
  expect(await user.all("/activities")).toMatchObject([{ name: "Kickoff", kind: "meeting", client_id: client.id }]);
  expect(await run.get()).toMatchObject({ status: "completed", finished_count: 7, next_step: null });

  const again = await start(manager, "onboarding", client);
  await again.finish(1);
  for (const number of [2, 3, 4, 5, 6, 7]) await again.skip(number);
  expect(await again.get()).toMatchObject({ status: "completed" });
});

test("the contacts step keeps a client's main contact, and tells a namesake by her address", async () => {
  const { user } = await agency();
  const ann = await user.post("/contacts", { name: "Ann Lee", email: "ann@rye.example" });
  const run = await start(user, "onboarding", await user.post("/clients", { name: "Rye", contact_id: ann.id }));
  await run.finish(1);
  await run.finish(2, { contacts: [{ name: "ann lee" }, { name: "Ann Lee", email: "lee@rye.example" }] });
  expect(await user.all("/contacts?sort=name")).toMatchObject([
    { id: ann.id, company_name: "Rye" },
    { email: "lee@rye.example", company_name: "Rye" },
  ]);
});

test("strategy ends in goals and a filled plan, and content creation takes one of its slots to approval", async () => {
  const { freelancer, manager, mine, secret } = await twoClients();
  const run = await start(freelancer, "strategic_planning", mine.client);
  await run.finish(1);
  await run.finish(2, { brand_audience: "Commuters" });
  await expect(run.finish(3, { goals: [] })).rejects.toMatchObject(naming("goals"));
  await run.finish(3, { goals: [{ name: "More bookings", target: "40 a month", due_date: "2027-06-30" }] });
  await run.finish(4);
  const foreign = await manager.post("/content-plans", { name: "Theirs", client_id: secret.client.id });
  for (const person of [freelancer, manager])
    await expect(driven(person, run).finish(5, { plan_id: foreign.id })).rejects.toMatchObject(naming("plan_id"));
  const [plan] = (await run.finish(5, { name: "Spring", start_date: "2027-03-01", end_date: "2027-03-14" })).outcomes;
  const [template] = await freelancer.all("/plan-templates");
  await run.finish(6, { template_id: template.id });

  expect((await freelancer.get(`/clients/${mine.client.id}`)).goals).toEqual([
    { name: "More bookings", target: "40 a month", due_date: "2027-06-30", is_reached: false },
  ]);
  const slots = await freelancer.all(`/posts?plan_id=${plan.id}`);
  expect(slots).toHaveLength(2 * template.slots.length);

  const creation = await start(freelancer, "content_creation", mine.client);
  const post = `/posts/${slots[0].id}`;
  await creation.finish(1, { post_id: slots[0].id, theme: "Rye" });
  await expect(creation.finish(2)).rejects.toMatchObject(refusal("post_empty"));
  await manager.delete(post);
  await expect(creation.finish(2)).rejects.toMatchObject(refusal("outcome_missing"));
  await manager.post(`${post}/restore`);
  await freelancer.patch(post, { caption: "Fresh rye" });
  for (const number of [2, 3, 4]) await creation.finish(number);
  expect(await freelancer.get(post)).toMatchObject({ theme: "Rye", status: "awaiting_approval" });
  await expect(creation.finish(5)).rejects.toMatchObject(refusal("not_approved"));
  await creation.finish(5, { is_approved_elsewhere: true });
  expect(await freelancer.get(post)).toMatchObject({ status: "approved" });
});

test("of two colleagues who finish a step at once, one makes the campaign's project and the other is told", async () => {
  const { manager, user } = await agency();
  const client = await manager.post("/clients", { name: "Rye" });
  const run = await start(manager, "campaign_execution", client);
  const project = { name: "Launch", template_id: shippedTemplateIds.campaign };
  const checklist = { template_id: shippedTemplateIds.launchChecklist };
  await expect(run.finish(2, project)).rejects.toMatchObject(refusal("step_not_reached"));
  await run.finish(1);
  await expect(run.finish(2, { ...project, ...checklist })).rejects.toMatchObject(naming("template_id"));
  const race = await Promise.allSettled([run.finish(2, project), driven(user, run).finish(2, project)]);
  expect(race.map(({ reason }) => reason?.code).sort()).toEqual(["step_finished", undefined]);
  const projects = await manager.all("/projects");
  expect(projects).toMatchObject([{ name: "Launch", client_id: client.id, status: "planning" }]);
  await expect(run.reopen(2)).rejects.toMatchObject(refusal("step_final"));

  const [made] = (await run.finish(3, { ...checklist, due_date: "2027-02-10" })).outcomes;
  const task = await manager.get(`/tasks/${made.id}`);
  expect(task).toMatchObject({ project_id: projects[0].id, due_date: "2027-02-10" });
  await run.skip(4);
  await expect(run.finish(5)).rejects.toThrow(`has ${task.checklist.length} open items`);
  await run.finish(5, { despite_open_items: true });
  expect(await manager.get(`/projects/${projects[0].id}`)).toMatchObject({ status: "active" });

  await expect(run.reopen(4)).rejects.toMatchObject(refusal("step_not_last"));
  await run.reopen(5);
  expect(await run.get()).toMatchObject({ status: "in_progress", next_step: "Launch", completed_at: null });
});

test("reporting goes on with the month's report if there is one", async () => {
  const { user } = await agency();
  const client = await user.post("/clients", { name: "Rye" });
  const report = await user.post("/reports", { client_id: client.id, month: "2026-12", next_steps: "More reels" });
  const run = await start(user, "performance_reporting", client);
  const networks = [{ channel: "instagram", figures: { reach: 900 } }];
  await run.finish(1);
  await run.finish(2, { month: "2026-12" });
  await run.finish(3, { networks });
  await run.finish(4);
  await run.finish(5, { commentary: "A good month" });
  expect(await user.all("/reports")).toMatchObject([
    { id: report.id, networks, commentary: "A good month", next_steps: "More reels" },
  ]);
});

test("colleagues fill in one step at once, live and without a line of history, and outsiders see none of it", async () => {
  const { manager, user, freelancer, secret } = await twoClients();
  const run = await start(manager, "onboarding", secret.client);
  const [colleague, outsider] = [await user.listen(), await freelancer.listen()];
  await Promise.all([
    run.save(1, { entries: { email: "half@" }, notes: "Call first" }),
    driven(user, run).save(1, { entries: { phone: "555" }, check: [0] }),
    run.save(5, { check: [0, 2] }),
  ]);
  expect(await run.save(5, { check: [1], uncheck: [0] })).toMatchObject({ checked: [1, 2] });
  expect((await run.steps())[0]).toMatchObject({
    entries: { email: "half@", phone: "555" },
    notes: "Call first",
    checked: [0],
  });
  expect(await manager.actions(run.path)).toEqual(["created"]);
  await expect.poll(colleague.changes).toContainEqual(expect.objectContaining({ id: run.id, action: "step_saved" }));
  expect(await outsider.changes()).toEqual([]);

  await expect(run.save(1, { check: [1] })).rejects.toMatchObject(naming("check"));
  await expect(run.save(8, { notes: "" })).rejects.toMatchObject(naming("number"));
  await expect(run.save(1, { entries: { notes: "x".repeat(100_001) } })).rejects.toMatchObject(naming("entries"));
  await expect(run.save(1, { entries: { deep: [[[]]] } })).rejects.toMatchObject(naming("entries.deep"));
  const theirs = driven(freelancer, run);
  for (const call of [theirs.steps, () => theirs.save(1, { notes: "" }), () => theirs.finish(1)])
    await expect(call()).rejects.toMatchObject({ status: 404 });
  await expect(start(freelancer, "onboarding", secret.client)).rejects.toMatchObject(naming("client_id"));
  await expect(freelancer.post("/procedure-runs", { kind: "onboarding", client_name: "New" })).rejects.toMatchObject({
    status: 403,
  });
});

test("a manager rewrites a procedure around its working steps, and a run keeps the steps that it started with", async () => {
  const { manager, user } = await agency();
  const client = await user.post("/clients", { name: "Rye" });
  const [{ id, steps }] = await user.all("/procedures?kind=campaign_execution");
  const earlier = await start(user, "campaign_execution", client);
  const [brief, project, checklist, , launch] = steps;
  const edit = (person, edited) => person.patch(`/procedures/${id}`, { steps: edited });

  await expect(edit(user, steps)).rejects.toMatchObject({ status: 403 });
  for (const broken of [
    [project, launch],
    [checklist, project, launch],
    [...steps, launch],
  ])
    await expect(edit(manager, broken)).rejects.toMatchObject(naming("steps"));
  await edit(manager, [{ ...project, title: "Set up" }, brief, checklist, launch, { title: "Debrief" }]);

  const titlesOf = (list) => list.map(({ title }) => title);
  expect(titlesOf(await earlier.steps())).toEqual(titlesOf(steps));
  const later = await start(user, "campaign_execution", client);
  expect(titlesOf(await later.steps())).toEqual(["Set up", "Brief", "Launch checklist", "Launch", "Debrief"]);
});

test("a leaver's open runs and reports go to their successor", async () => {
  const { admin, manager, user } = await agency();
  const run = await user.post("/procedure-runs", { kind: "onboarding", client_name: "Rye" });
  const report = await user.post("/reports", { client_id: run.client_id, month: "2026-12", owner_id: user.id });
  expect(await admin.get(`/members/${user.id}/open-work`)).toMatchObject({ procedure_runs: 1, reports: 1 });
  await admin.post(`/members/${user.id}/deactivate`, { hand_over_to_id: manager.id });
  expect(await driven(manager, run).get()).toMatchObject({ owner_id: manager.id });
  expect(await manager.get(`/reports/${report.id}`)).toMatchObject({ owner_id: manager.id });
});

test("each stage counts what its list shows to that person", async () => {
  const { manager, user, freelancer, mine, secret } = await twoClients();
  await manager.post("/leads", { company_name: "Lead" });
  await manager.post("/invoices", { client_id: mine.client.id });
  for (const { client } of [mine, secret]) {
    await start(manager, "onboarding", client);
    await manager.post("/posts", { client_id: client.id, channel: "x", caption: "Hello" });
  }
  const countsOf = async (person) => {
    const { items } = await person.get("/process-stages");
    for (const { entity, filters, count } of items)
      expect(await person.all(`${entities[entity].path}?${new URLSearchParams(filters)}`)).toHaveLength(count);
    return Object.fromEntries(items.map(({ stage, count }) => [stage, count]));
  };
  expect(await countsOf(manager)).toMatchObject({ leads: 1, onboardings: 2, draft_posts: 2, draft_invoices: 1 });
  expect(await countsOf(user)).not.toHaveProperty("draft_invoices");
  const limited = await countsOf(freelancer);
  expect(limited).toMatchObject({ waiting_clients: 1, onboardings: 1, draft_posts: 1 });
  expect(limited).not.toHaveProperty("leads");
});
