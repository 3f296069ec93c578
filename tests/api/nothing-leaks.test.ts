// Everything forbidden carries a mark. Each person then reads all that they can, and no answer may hold one.
import { expect, test } from "vitest";
import { entities } from "../../db/model/entities";
import { apiRoutes, withId } from "./support/routes";
import { twoClients } from "./support/two-clients";

const budget = 7_654_321;
/** For managers and admins, or for one person alone. */
const privateMarks = ["Confidential", "203.0.113.77"];

function upload(world, person, path, name, part = "files") {
  const headers = {
    "Content-Type": "image/png",
    Authorization: `Bearer ${person.session.access_token}`,
    "Content-Length": String(name.length),
  };
  return world
    .fetch(`/api/v1${path}/${part}?name=${name}`, { method: "POST", body: name, headers })
    .then((response) => response.json());
}

/** A sale to the freelancer's own client, in which they are named wherever that is possible. */
async function sellMore(world, mentions) {
  const { manager, user, freelancer, mine } = world;
  await freelancer.patch("/notification-settings", { meetings: true });
  const deal = await manager.post("/leads", {
    name: "Secret deal",
    company_name: "Secret company",
    contact_name: "Secret contact",
    client_id: mine.client.id,
    owner_id: freelancer.id,
    value: budget,
  });
  const meeting = await manager.post("/activities", {
    name: "Secret meeting",
    deal_id: deal.id,
    starts_at: new Date(world.clock.now.getTime() + 60_000).toISOString(),
    reminder_minutes: 15,
    attendee_ids: [freelancer.id],
  });
  const made = [deal, meeting, { id: deal.company_id }, { id: deal.contact_id }];
  for (const path of [`/deals/${deal.id}`, `/companies/${deal.company_id}`, `/activities/${meeting.id}`]) {
    await manager.post(`${path}/comments`, { text: `Secret offer, ${mentions}` });
    made.push(await upload(world, manager, path, "Secret-offer.txt"));
  }
  await user.post(`/deals/${deal.id}/win`);
  return made;
}

/** A busy day, with a user and a freelancer listening from its start. */
async function busyAgency() {
  const world = await twoClients();
  const { admin, manager, user, freelancer, mine, secret } = world;
  const lines = { user: await user.listen("/tasks"), freelancer: await freelancer.listen("/tasks") };
  const mentions = `@[Fay](${freelancer.id}) @[Uma](${user.id})`;

  const colleague = await manager.listen();
  const page = `/projects/${secret.project.id}/manage`;
  colleague.socket.send(JSON.stringify({ type: "presence", page, record_id: secret.task.id }));
  colleague.socket.send(JSON.stringify({ type: "cursor", cursor_position: { x: 1, y: 1 } }));
  await colleague.changes();

  const hidden = [secret.client, secret.project, secret.task];
  for (const path of [`/clients/${secret.client.id}`, `/projects/${secret.project.id}`, `/tasks/${secret.task.id}`]) {
    hidden.push(await manager.post(`${path}/comments`, { text: `Secret remark for ${mentions}` }));
    hidden.push(await upload(world, manager, path, "Secret.txt"));
  }
  const servicePackage = await manager.post("/service-packages", {
    name: "Secret package",
    category: "Secret service",
    price: budget,
  });
  await manager.post(`/service-packages/${servicePackage.id}/comments`, { text: `Secret price for ${mentions}` });
  const view = await manager.post("/saved-views", { name: "Secret view", path: "/tasks", is_shared: true });
  const definition = { entity: "task", group_by: "client_id" };
  hidden.push(await manager.post("/custom-reports", { name: "Secret report", sharing: "team", definition }));
  const ownReport = await freelancer.post("/custom-reports", { name: "Open report", definition });
  await freelancer.put(`/custom-reports/${ownReport.id}/pin`);
  const binned = await manager.post("/tasks", { name: "Secret binned task", project_id: secret.project.id });
  await manager.delete(`/tasks/${binned.id}`);
  const post = await manager.post("/posts", { client_id: secret.client.id, channel: "x", caption: "Secret caption" });
  await manager.post(`/posts/${post.id}/autosave`, { caption: "Secret second caption" });
  const { review_url, version } = await manager.post(`/posts/${post.id}/request-approval`);
  const answer = { post_id: post.id, version, kind: "change_request", name: "Secret reviewer", text: "Secret wish" };
  await manager.post(`/reviews/${review_url.split("/").at(-1)}/answers`, answer);
  hidden.push(await manager.post(`/posts/${post.id}/review-messages`, { text: "Secret reply" }));
  hidden.push(post, await upload(world, manager, `/posts/${post.id}`, "Secret.png", "media"));
  hidden.push(await manager.post("/content-plans", { name: "Secret plan", client_id: secret.client.id }));
  await manager.post("/content-plans", { name: "Open plan", client_id: mine.client.id, budget });
  await manager.post(`/posts/${post.id}/tasks`, { task_id: secret.task.id });
  hidden.push(servicePackage, view, binned, ...(await sellMore(world, mentions)));

  const reply = JSON.stringify({ captions: [{ text: "Secret caption" }] });
  hidden.push(
    await manager.post("/ai-requests", {
      tool: "caption",
      client_id: secret.client.id,
      channel: "x",
      brief: "Secret brief",
      reply,
    }),
  );
  await admin.patch("/settings/ai", { provider: "anthropic", api_key: "Confidential-key" });

  // What ties the freelancer's own records to the others.
  const own = `/tasks/${mine.task.id}`;
  await manager.patch(`/projects/${mine.project.id}`, { budget });
  await manager.patch(own, { owner_id: freelancer.id, due_date: "2027-01-14" });
  await manager.post(`${own}/comments`, { text: `Open remark for ${mentions}` });
  await upload(world, manager, own, "Open.txt");
  // Of a task that blocks theirs, they are told the id alone.
  const blocker = await manager.post("/tasks", { name: "Secret blocker", project_id: secret.project.id });
  await manager.post(`${own}/dependencies`, { depends_on_id: blocker.id });
  const arrived = await manager.post("/tasks", { name: "Arrived task", project_id: secret.project.id });
  await manager.patch(`/tasks/${arrived.id}`, { project_id: mine.project.id });
  const left = await freelancer.post("/tasks", { name: "Leaving task", project_id: mine.project.id });
  await manager.patch(`/tasks/${left.id}`, { project_id: secret.project.id });
  await manager.patch(`/tasks/${left.id}`, { name: "Secret since it left", due_date: "2027-01-14" });
  await manager.post(`/tasks/${left.id}/comments`, { text: "Secret, though its maker follows it" });
  await upload(world, manager, `/tasks/${left.id}`, "Secret-later.txt");
  await manager.patch(`/tasks/${secret.task.id}`, { owner_id: user.id, due_date: "2027-01-14" });
  const other = await world.invite("flo@example.com", "user", { client_ids: [] });
  await admin.patch(`/members/${other.id}`, { client_ids: [secret.client.id] });

  const retainer = await manager.post("/subscriptions", {
    name: "Confidential retainer",
    client_id: mine.client.id,
    package_id: (await manager.all("/service-packages")).find(({ name }) => name === "Creator 10").id,
    start_date: "2028-01-01",
    notes: "Confidential terms",
  });

  await manager.patch(`/clients/${mine.client.id}`, { legal_name: "Confidential Ltd", tax_id: "Confidential-1" });
  await manager.patch("/billing-settings", { invoice_number_format: "Confidential-{N}" });
  const invoice = await manager.post("/invoices", {
    client_id: mine.client.id,
    lines: [{ description: "Confidential work", quantity: "1", unit_price: budget }],
  });
  await manager.post(`/invoices/${invoice.id}/comments`, { text: `Confidential dispute, ${mentions}` });
  await manager.post(`/invoices/${invoice.id}/issue`);
  await manager.post(`/invoices/${invoice.id}/payments`, { amount: 100, reference: "Confidential transfer" });

  const personal = [
    invoice,
    retainer,
    await manager.post("/time-entries", { name: "Confidential time", task_id: mine.task.id, minutes: 5 }),
    await manager.post("/notifications", { title: "Confidential note" }),
    await manager.post("/saved-views", { name: "Confidential view", path: "/tasks" }),
    await manager.post("/custom-reports", { name: "Confidential report", definition }),
    await manager.post("/me/api-tokens", { name: "Confidential token", access: "read" }),
  ];
  await admin.patch("/settings/sign-in", {
    google: { client_id: "Confidential-id", client_secret: "Confidential-key" },
  });
  await world.fetch("/auth/v1/token?grant_type=password", {
    method: "POST",
    headers: { "Content-Type": "application/json", "CF-Connecting-IP": privateMarks[1] },
    body: JSON.stringify({ email: "ada@example.com", password: "correct horse" }),
  });
  await world.cron();

  const others = [blocker, mine.client, mine.project, mine.task, arrived, left, manager, admin, other];
  return { ...world, lines, hidden, ids: [...hidden, ...personal, ...others].map(({ id }) => id) };
}

/** For the routes of a kind of record: the ids of that kind, and one of another. For any other route, all ids. */
async function idsByPath({ bindings, ids, secret }) {
  const { results } = await bindings.DB.prepare("select distinct entity, record_id from events").all();
  return (path) => {
    const [kind] = Object.entries(entities).find(([, entity]) => path.startsWith(`${entity.path}/:`)) ?? [];
    if (!kind) return ids;
    const ofKind = results.filter(({ entity }) => entity === kind).map(({ record_id }) => record_id);
    return [...ids.filter((id) => ofKind.includes(id)), kind === "task" ? secret.client.id : secret.task.id];
  };
}

/** Every GET route of the API, for every id, also as a file, searched and grouped. Gives the answers by address. */
async function readEverything(person, world) {
  const { mine, secret } = world;
  const idsFor = await idsByPath(world);
  const answers = {};
  const read = async (address) => {
    const response = await person.raw("GET", address);
    const text = await response.text();
    expect(response.status, address).toBeLessThan(500);
    if (response.ok) answers[address] = text;
  };
  const queries = [
    "",
    "?format=csv",
    "?q=secret",
    "?q=confidential",
    "?q=task",
    "?by=client_id",
    "?by=project_id",
    "?from=2027-01-11&to=2027-01-17",
    `?project_id=${secret.project.id},${mine.project.id}`,
    `?task_id=${mine.task.id}`,
    `?dependency_of=${mine.task.id}`,
  ];
  for (const { method, path, spec } of apiRoutes) {
    if (method !== "GET" || path === "/openapi.json") continue;
    const isTaken = (query) => !query || spec.query?.safeParse(Object.fromEntries(new URLSearchParams(query))).success;
    const addresses = path.includes(":")
      ? idsFor(path).map((id) => withId(path, id))
      : queries.filter(isTaken).map((query) => path + query);
    for (const address of addresses) await read(address);
  }
  return answers;
}

function leaksIn(answers, marks) {
  return Object.entries(answers).flatMap(([address, text]) =>
    marks.filter((mark) => text.includes(mark)).map((mark) => `${address}: ${mark}`),
  );
}

async function heardOn(line) {
  await line.changes();
  return JSON.stringify(line.messages);
}

async function feedOf(world, person) {
  const { url } = await person.post("/me/calendar-feed");
  return (await world.fetch(new URL(url).pathname)).text();
}

function mailTo({ outbox }, { session }) {
  return JSON.stringify(outbox.filter(({ to }) => to === session.user.email));
}

test("a freelancer learns nothing of other clients, prices or private things", { timeout: 120_000 }, async () => {
  const world = await busyAgency();
  const { freelancer, mine } = world;
  const answers = {
    ...(await readEverything(freelancer, world)),
    room: await heardOn(world.lines.freelancer),
    mail: mailTo(world, freelancer),
    feed: await feedOf(world, freelancer),
  };
  const marks = [
    "Secret",
    "Internal",
    String(budget),
    "76543.21",
    ...privateMarks,
    ...world.hidden.map(({ id }) => id),
  ];
  expect(leaksIn(answers, marks)).toEqual([]);

  // The same ways do show what is theirs.
  expect(answers).toMatchObject({
    "/search?q=task": expect.stringContaining("Mine task"),
    "/tasks?format=csv": expect.stringContaining("Mine task"),
    "/notifications": expect.stringContaining("Open remark"),
    "/dashboard": expect.stringContaining("Open report"),
    "/trash": expect.any(String),
    [`/projects/${mine.project.id}/files`]: expect.stringContaining("Open.txt"),
    [`/projects/${mine.project.id}/activity`]: expect.stringContaining("Arrived task"),
    room: expect.stringContaining("Mine task"),
    mail: expect.stringContaining("Mine task"),
    feed: expect.stringContaining("Mine task"),
  });
});

test("a user learns nothing of settings, sign-ins, others' private things or who is limited to what", {
  timeout: 120_000,
}, async () => {
  const world = await busyAgency();
  const { user, admin } = world;
  const answers = {
    ...(await readEverything(user, world)),
    room: await heardOn(world.lines.user),
    mail: mailTo(world, user),
  };
  expect(leaksIn(answers, privateMarks)).toEqual([]);
  const aboutMembers = Object.entries(answers).filter(([address]) => address.startsWith("/members"));
  expect(leaksIn(Object.fromEntries(aboutMembers), ["client_ids", world.secret.client.id])).toEqual([]);

  expect(answers).toMatchObject({
    "/trash": expect.stringContaining("Secret binned task"),
    room: expect.stringContaining("Secret"),
  });
  const log = JSON.stringify(await admin.all("/audit-events"));
  for (const mark of privateMarks) expect(log).toContain(mark);
  expect(log).not.toContain("Confidential-key");
});
