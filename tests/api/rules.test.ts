import { expect, test } from "vitest";
import { recipes } from "../../db/model/automation/recipes";
import { shippedTemplateIds } from "../../db/model/template-kinds";
import { agencyWithRules, newTask, set, tell, when } from "./support/rules";

const summaries = ({ steps }) => steps.map(({ summary }) => summary);

test("a rule acts once on what meets its conditions, as Automation, and never on what came before it", async () => {
  const { manager, user, rule, task, runsOf, cron, project } = await agencyWithRules();
  await task({ name: "Older", priority: "urgent" });
  const made = await rule(
    "task.created",
    [
      { type: "assign", member_id: user.id },
      set("due_date", 3),
      set("tags", "{client}"),
      set("project.status", "active"),
      { type: "create_subtasks", name: "Check {name}", quantity: 2, days: 1, owner: "owner" },
      { type: "notify", to: ["owner"], message: "{name} of {client} is due on {date}." },
    ],
    { conditions: [when("priority", "is", ["urgent", "high"]), when("client.name", "contains", "ACM")] },
  );
  await task({ name: "Calm" });
  const { id } = await task({ name: "Fix {link}", priority: "high" });
  await cron();

  expect(await manager.get(`/tasks/${id}`)).toMatchObject({
    owner_id: user.id,
    due_date: "2027-01-18",
    tags: ["Acme"],
  });
  expect(await manager.get(`/projects/${project.id}`)).toMatchObject({ status: "active" });
  expect(await manager.all(`/tasks?parent_id=${id}&sort=name`)).toMatchObject([
    { name: "Check Fix {link} 1", due_date: "2027-01-16", owner_id: user.id, user_id: null },
    { name: "Check Fix {link} 2" },
  ]);
  expect((await user.get("/notifications")).items).toContainEqual(
    expect.objectContaining({ message: "Fix {link} of Acme is due on Jan 18, 2027.", related_id: id }),
  );
  const runs = await runsOf(made);
  expect(runs).toMatchObject([{ status: "done", record_name: "Fix {link}", href: `/tasks?open=${id}` }]);
  expect(summaries(runs[0])).toEqual([
    "Assign it to uma",
    "Set Due date to Jan 18, 2027",
    'Add "Acme" to the tags',
    "Set Status of the project to Active",
    'Create 2 subtasks, starting with "Check Fix {link} 1" for uma',
    "Notify uma",
  ]);
  expect(await user.get(`/automation-rules/${made.id}`)).toMatchObject({
    kind: "subtask",
    execution_count: 1,
    failure_count: 0,
  });

  await manager.patch(`/automation-rules/${made.id}`, { enabled: false });
  await task({ priority: "high" });
  await manager.patch(`/automation-rules/${made.id}`, { enabled: true });
  await cron();
  expect(await runsOf(made)).toHaveLength(1);
});

test("each change sets off its own triggers, and no others", async () => {
  const { manager, rule, task, client, project } = await agencyWithRules();
  const names = `client.churned deal.created deal.changed deal.moved deal.won deal.lost project.created project.changed
    project.done task.created task.changed task.done task.subtasks_done subtask.created subtask.changed subtask.done
    post.approved post.sent_back post.published invoice.paid invoice.overdue`;
  for (const name of names.split(/\s+/)) await rule(name, tell());
  let seen = 0;
  const fires = async (change, ...expected) => {
    const answer = await change;
    const runs = (await manager.all("/automation-runs")).reverse();
    expect(
      runs
        .slice(seen)
        .map(({ trigger }) => trigger)
        .sort(),
    ).toEqual(expected.sort());
    seen = runs.length;
    return answer;
  };

  const parent = await fires(task({ due_date: "2027-01-20", repeat: { unit: "week" } }), "task.created");
  const one = await fires(manager.post("/tasks", { name: "One", parent_id: parent.id }), "subtask.created");
  const two = await fires(manager.post("/tasks", { name: "Two", parent_id: parent.id }), "subtask.created");
  await fires(manager.patch(`/tasks/${one.id}`, { status: "done" }), "subtask.changed", "subtask.done");
  await fires(
    manager.patch(`/tasks/${two.id}`, { status: "done" }),
    "subtask.changed",
    "subtask.done",
    "task.subtasks_done",
  );
  const repeated = ["task.created", "subtask.created", "subtask.created"];
  await fires(manager.patch(`/tasks/${parent.id}`, { status: "done" }), "task.changed", "task.done", ...repeated);
  await fires(manager.delete(`/tasks/${parent.id}`));
  await fires(manager.post(`/tasks/${parent.id}/restore`));
  await fires(manager.post("/projects", { name: "Other" }), "project.created");
  await fires(manager.patch(`/projects/${project.id}`, { status: "completed" }), "project.changed", "project.done");

  const deal = await fires(manager.post("/deals", { name: "Rebrand" }), "deal.created");
  await fires(manager.patch(`/deals/${deal.id}`, { phase: "prospect" }), "deal.changed", "deal.moved");
  await fires(manager.post(`/deals/${deal.id}/lose`, { lost_reason: "Price" }), "deal.changed", "deal.lost");
  await fires(manager.post(`/deals/${deal.id}/reopen`), "deal.changed");
  await fires(manager.post(`/deals/${deal.id}/win`), "deal.changed", "deal.won");

  const post = await manager.post("/posts", { client_id: client.id, channel: "instagram", caption: "Hello" });
  const move = (status) => manager.patch(`/posts/${post.id}`, { status });
  await fires(move("changes_requested"), "post.sent_back");
  await fires(move("approved"), "post.approved");
  await fires(move("published"), "post.published");
  await fires(move("approved"));

  const lines = [{ description: "Work", quantity: "1", unit_price: 1000 }];
  const { id } = await manager.post("/invoices", {
    client_id: client.id,
    lines,
    issue_date: "2027-01-01",
    due_date: "2027-01-10",
  });
  await fires(manager.post(`/invoices/${id}/issue`), "invoice.overdue");
  await fires(manager.post(`/invoices/${id}/payments`, { amount: 400 }));
  await fires(manager.post(`/invoices/${id}/payments`, { amount: 600 }), "invoice.paid");
  const note = await manager.post(`/invoices/${id}/credit-notes`, { amount: 100 });
  await fires(manager.post(`/invoices/${note.id}/issue`, { with_refund: true }));
  await fires(manager.patch(`/clients/${client.id}`, { status: "churned" }), "client.churned");
});

test("a won deal gets a project from a template, tasks in it, a package's tasks and a procedure", async () => {
  const { manager, rule, runsOf, packageNamed } = await agencyWithRules();
  const standard = await packageNamed("Standard");
  const made = await rule(
    "deal.won",
    [
      { type: "create_project", template_id: shippedTemplateIds.campaign, name: "{client}: launch", days: 7 },
      newTask("Sign {name}", { days: 2, priority: "urgent", owner: manager.id }),
      newTask("", { template_id: shippedTemplateIds.launchChecklist }),
      { type: "create_package_tasks", package_id: standard.id },
      { type: "start_procedure", kind: "strategic_planning" },
    ],
    { conditions: [when("value", "at_least", 5000)] },
  );
  const small = await manager.post("/deals", { name: "Small", value: 499_999 });
  const large = await manager.post("/deals", { name: "Large", value: 500_000 });
  const trial = await manager.post("/automation-rules/try", {
    rule: { trigger: made.trigger, conditions: made.conditions, actions: made.actions },
    record_id: small.id,
  });
  expect(trial).toMatchObject({ matches: false, conditions: [{ holds: false, actual: "4999.99" }] });
  expect(trial.steps.map(({ fails }) => fails)).toEqual([false, false, false, false, true]);
  expect(await manager.names("/projects")).toEqual(["Launch"]);
  expect(await runsOf(made)).toEqual([]);

  for (const { id } of [small, large]) await manager.post(`/deals/${id}/win`);
  expect(await runsOf(made)).toMatchObject([{ status: "done", record_name: "Large" }]);
  const [project] = await manager.all("/projects?q=large");
  const template = await manager.get(`/templates/${shippedTemplateIds.campaign}`);
  const count = template.tasks.filter(({ parent_key }) => !parent_key).length + 2 + 16;
  expect(project).toMatchObject({
    name: "Large: launch",
    client_name: "Large",
    start_date: "2027-01-22",
    task_count: count,
  });
  expect(await manager.all("/tasks?q=sign+large")).toMatchObject([
    { project_id: project.id, due_date: "2027-01-17", priority: "urgent", owner_id: manager.id },
  ]);
  expect(await manager.all("/procedure-runs")).toMatchObject([{ kind: "strategic_planning", client_name: "Large" }]);
});

test("a default rule is edited like any other, and two rules never double a package's tasks", async () => {
  const { manager, rule, client, packageNamed, runsOf } = await agencyWithRules();
  const website = (await manager.all("/automation-rules"))[2];
  const onboard = async (start_date) =>
    manager.post(`/clients/${client.id}/onboard`, { package_id: (await packageNamed("Standard")).id, start_date });
  await manager.patch(`/automation-rules/${website.id}`, { enabled: false });
  expect(await onboard("2027-02-01")).toMatchObject({ task_count: 0 });

  const actions = [...website.actions, newTask("Welcome {client}", { days: 1 })];
  await manager.patch(`/automation-rules/${website.id}`, { enabled: true, actions });
  await rule("client.onboarded", { type: "create_package_tasks" });
  await rule("project.created", { type: "create_package_tasks" });
  const { id } = await onboard("2027-03-01");
  expect(await manager.all(`/tasks?project_id=${id}`)).toHaveLength(17);
  expect(await manager.all("/tasks?q=welcome+acme")).toMatchObject([{ project_id: id, due_date: "2027-03-02" }]);

  const ofService = await rule("task.done", tell(), {
    conditions: [when("service.category", "is", "Website Development")],
  });
  const own = await manager.post("/tasks", { name: "Of no service" });
  for (const task of [own, ...(await manager.all("/tasks?q=welcome+acme"))])
    await manager.patch(`/tasks/${task.id}`, { status: "done" });
  expect(await runsOf(ofService)).toMatchObject([{ record_name: "Welcome Acme" }]);

  // A trial finds the onboarding that the rule is for, though a later one was of another service.
  await manager.post(`/clients/${client.id}/onboard`, { package_id: (await packageNamed("Creator")).id });
  const { trigger, conditions } = website;
  const trial = { rule: { trigger, conditions, actions }, record_id: client.id };
  expect(await manager.post("/automation-rules/try", trial)).toMatchObject({ matches: true });
});

test("work is shared within a team, among those who may see it, and a checklist is applied", async () => {
  const { manager, admin, user, invite, rule, task } = await agencyWithRules();
  const outsider = await invite("fay@example.com", "user", { client_ids: [] });
  for (const { id } of [manager, user, outsider]) await admin.patch(`/members/${id}`, { team: "Design" });
  await task({ owner_id: manager.id, estimate_minutes: 50 });
  await rule("task.created", [
    { type: "assign", team: "Design" },
    { type: "apply_checklist", template_id: shippedTemplateIds.launchChecklist },
  ]);
  const shared = [];
  for (let count = 0; count < 3; count++) shared.push(await manager.get(`/tasks/${(await task()).id}`));

  expect(shared.map(({ owner_name }) => owner_name)).toEqual(["uma", "uma", "mia"]);
  const { items } = await manager.get(`/templates/${shippedTemplateIds.launchChecklist}`);
  expect(shared[0].checklist).toMatchObject(items);
});

test("a rule does not set itself off, and rules that set each other off are stopped", async () => {
  const { manager, rule, task, runsOf } = await agencyWithRules();
  const own = await rule("deal.changed", set("next_step", "{name} again"));
  const deal = await manager.post("/deals", { name: "Rebrand" });
  await manager.patch(`/deals/${deal.id}`, { value: 100 });
  expect(await runsOf(own)).toMatchObject([{ status: "done" }]);

  const flip = (name, from, to) =>
    rule("task.changed", set("priority", to), {
      name,
      conditions: [when("priority", "changed"), when("priority", "is", [from])],
    });
  const up = await flip("Up", "low", "high");
  await flip("Down", "high", "low");
  await manager.patch(`/tasks/${(await task()).id}`, { priority: "low" });
  expect(await runsOf(up)).toMatchObject([
    { status: "done" },
    { status: "stopped", reason: 'These rules set each other off, and were stopped: "Up", then "Down", then "Up".' },
  ]);
});

test("a failing rule blocks nothing, is retried, shows its reason, and runs again from where it failed", async () => {
  const { manager, admin, user, rule, task, runsOf, tickAt } = await agencyWithRules();
  const failing = await rule("task.done", [newTask("Follow up"), { type: "assign", team: "QA" }]);
  await rule("task.done", set("priority", "low"));
  const { id } = await task();
  await manager.patch(`/tasks/${id}`, { status: "done" });

  const reason = "Nobody in the team QA can take this. Add someone to it in Members.";
  expect(await manager.get(`/tasks/${id}`)).toMatchObject({ status: "done", priority: "low" });
  expect(await runsOf(failing)).toMatchObject([{ status: "retrying", reason, attempts: 1 }]);
  expect((await manager.get(`/automation-rules/${failing.id}`)).last_executed_at).toBe("2027-01-15T10:00:00.000Z");
  expect((await manager.get("/system-usage/jobs?state=retrying")).items).toMatchObject([{ reason }]);
  await tickAt("2027-01-15T10:00:30Z", "2027-01-15T10:01:00Z", "2027-01-15T10:06:00Z", "2027-01-16T10:00:00Z");
  const [run] = await manager.all("/automation-runs?status=failed&kind=task&from=2027-01-15&to=2027-01-15");
  expect(run).toMatchObject({ reason, attempts: 3, next_attempt_at: null });
  expect(await manager.get(`/automation-rules/${failing.id}`)).toMatchObject({ execution_count: 0, failure_count: 1 });
  expect((await manager.get("/notifications")).items).toMatchObject([{ title: 'The rule "task.done" has failed' }]);
  expect((await manager.get("/figures/jobs")).items).toContainEqual(
    expect.objectContaining({ name: "Run of a rule", waiting_count: 0, retrying_count: 0, failed_count: 1 }),
  );

  await admin.patch(`/members/${user.id}`, { team: "QA" });
  await Promise.all([1, 2].map(() => manager.post(`/automation-runs/${run.id}/retry`)));
  expect(await runsOf(failing)).toMatchObject([{ status: "done", reason: null }]);
  expect(await manager.all("/tasks?sort=name")).toMatchObject([{ owner_id: user.id }, { name: "Follow up" }]);
  expect(await manager.get(`/automation-rules/${failing.id}`)).toMatchObject({ execution_count: 1, failure_count: 0 });

  await tickAt("2027-04-14T10:00:00Z");
  expect(await runsOf(failing)).toHaveLength(1);
  await tickAt("2027-04-16T10:00:00Z");
  expect(await runsOf(failing)).toEqual([]);
});

test("in a bulk change, only the runs at fault fail", async () => {
  const { manager, rule, task, runsOf, bindings } = await agencyWithRules();
  const tasks = [];
  for (const name of ["Fine", "Refused by the database", "Fine"]) tasks.push(await task({ name }));
  tasks.push(await task({ name: "Refused by its rules", start_date: "2027-06-01" }));
  const made = await rule("task.done", set("due_date", 1));
  await bindings.DB.prepare(
    "create trigger refuse before update of due_date on tasks when new.name like '%database' begin select raise(abort, 'disk full'); end",
  ).run();
  await manager.post("/tasks/bulk-update", { items: tasks.map(({ id }) => ({ id, status: "done" })) });
  await bindings.DB.prepare("drop trigger refuse").run();

  expect(await runsOf(made)).toMatchObject([
    { status: "done" },
    { status: "retrying", reason: "Something went wrong on our side. Try again." },
    { status: "done" },
    { status: "retrying", reason: expect.stringContaining("start") },
  ]);
});

test("runs, notifications and mail tell nothing to those who may not read the record", async () => {
  const { manager, user, invite, rule, task, client, outbox } = await agencyWithRules();
  const freelancer = await invite("fay@example.com", "user", { client_ids: [] });
  const member_ids = [manager.id, user.id];
  const telling = [
    { type: "notify", member_ids: [...member_ids, freelancer.id], message: "{name} {amount}" },
    {
      type: "send_mail",
      to: ["client"],
      member_ids,
      addresses: ["fay@example.com"],
      subject: "Re: {name}",
      body: "{link}",
    },
  ];
  await rule("task.created", telling);
  await rule("invoice.paid", telling);
  outbox.length = 0;
  const { id: taskId } = await task();
  const lines = [{ description: "Work", quantity: "1", unit_price: 1000 }];
  const { id } = await manager.post("/invoices", { client_id: client.id, lines });
  const { name } = await manager.post(`/invoices/${id}/issue`);
  await manager.post(`/invoices/${id}/payments`, { amount: 1000 });

  expect(outbox).toMatchObject([
    {
      to: ["mia@example.com", "uma@example.com", "hi@acme.example"],
      subject: "Re: Brief",
      text: expect.stringContaining(taskId),
    },
    { to: ["mia@example.com", "hi@acme.example"], subject: `Re: ${name}` },
  ]);
  const messagesOf = async (caller) => (await caller.get("/notifications")).items.map(({ message }) => message).sort();
  expect(await Promise.all([manager, user, freelancer].map(messagesOf))).toEqual([
    ["Brief", `${name} $10.00`],
    ["Brief"],
    [],
  ]);
  const [ofInvoice] = await manager.all("/automation-runs");
  expect(await user.all("/automation-runs")).toMatchObject([{ entity: "task" }]);
  await expect(user.get(`/automation-runs/${ofInvoice.id}`)).rejects.toMatchObject({ status: 404 });
  await expect(freelancer.get("/automation-runs")).rejects.toMatchObject({ status: 403 });
});

test("a rule whose parts do not fit is refused by field, and every recipe is accepted", async () => {
  const { manager, rule } = await agencyWithRules();
  const gone = crypto.randomUUID();
  for (const [field, ...parts] of [
    ["conditions.0.field", "task.done", tell(), { conditions: [when("constructor", "is", "x")] }],
    ["conditions.0.operator", "task.done", tell(), { conditions: [when("status", "changed")] }],
    ["conditions.0.value", "task.done", tell(), { conditions: [when("status", "is", ["won"])] }],
    ["offset.field", "task.date", tell(), { offset: { field: "name", days: 1 } }],
    ["schedule", "schedule", tell()],
    ["actions.0.type", "deal.won", { type: "create_subtasks", name: "Part" }],
    ["actions.0.field", "invoice.paid", set("total", 0)],
    ["actions.0.value", "task.done", set("status", null)],
    ["actions.0.value", "deal.won", set("probability", 101)],
    ["actions.0.template_id", "task.done", { type: "apply_checklist", template_id: shippedTemplateIds.campaign }],
    ["actions.0.member_id", "task.done", { type: "assign", member_id: gone }],
    ["actions.0.webhook_id", "task.done", { type: "call_webhook", webhook_id: gone }],
  ]) {
    await expect(rule(...parts), field).rejects.toMatchObject({ status: 422, fields: { [field]: expect.any(String) } });
  }
  for (const recipe of recipes) expect(await manager.post("/automation-rules", recipe.rule)).toMatchObject(recipe.rule);
});

test("an import sets nothing off", async () => {
  const { manager, rule, runsOf } = await agencyWithRules();
  const made = await rule("deal.created", tell());
  await manager.upload("/imports?target=leads", "Name,Company,Email\nKai Nord,Nord AG,kai@example.com");
  await manager.post("/deals", { name: "By hand" });
  expect(await manager.all("/deals")).toHaveLength(2);
  expect(await runsOf(made)).toMatchObject([{ record_name: "By hand" }]);
});
