import { expect, test } from "vitest";
import { reportFacts } from "../../db/model/report-facts";
import { postPicture } from "../../scripts/demo/post-pictures";
import { pagesOf } from "./support/documents";
import { fillTasks } from "./support/many-tasks";
import { connect } from "./support/models";
import { retainerAgency, smallPackage } from "./support/retainers";
import { twoClients } from "./support/two-clients";

async function reportingAgency(today?) {
  const world = await retainerAgency(today);
  const { manager, client } = world;
  return {
    ...world,
    draft: (month, more = {}) => manager.post("/reports", { client_id: client.id, month, ...more }),
    documentOf: ({ id }) => manager.get(`/reports/${id}/document`),
    publish: async (publish_at, results, more = {}) => {
      const values = { client_id: client.id, channel: "instagram", caption: "Hello", publish_at, ...more };
      const { id } = await manager.post("/posts", values);
      return manager.post(`/posts/${id}/publish`, { publications: [{ channel: "instagram", results }] });
    },
    open: (link, rest = "") => world.fetch(`/api/v1/shared-reports/${link.split("/").at(-1)}${rest}`),
    spans: async () => (await manager.all("/reports?sort=month")).map((one) => `${one.start_date} ${one.end_date}`),
  };
}

test("day 28 drafts a report once, in February too, however the ticks fall", async () => {
  const { manager, user, client, start, tick, cron, spans } = await reportingAgency("2027-01-31");
  await manager.patch(`/clients/${client.id}`, { owner_id: user.id });
  await start();
  await tick("2027-01-31");
  await tick("2027-02-26");
  expect(await spans()).toEqual([]);
  await Promise.all([tick("2027-02-27"), cron(), cron()]);
  await cron();
  expect(await spans()).toEqual(["2027-01-31 2027-02-27"]);
  const [first] = await manager.all("/reports");
  expect(first).toMatchObject({ name: "Café - January 2027", owner_id: user.id, template_name: "Full monthly report" });
  expect((await user.all("/notifications")).filter(({ related_id }) => related_id === first.id)).toHaveLength(1);

  // No tick comes on day 28, 27 March, nor for the rest of that month.
  await manager.patch(`/reports/${first.id}`, { sections: ["commentary", "work"] });
  await tick("2027-04-03");
  expect(await spans()).toEqual(["2027-01-31 2027-02-27", "2027-02-28 2027-03-30"]);
  expect((await manager.all("/reports?month=2027-02"))[0].sections).toEqual(["commentary", "work"]);

  const early = await manager.post("/reports", { client_id: client.id, month: "2027-03" });
  await manager.delete(`/reports/${early.id}`);
  await tick("2027-04-27");
  expect(await spans()).toHaveLength(2);
  const { items } = await user.get("/reports/months");
  expect(
    items[0].months.slice(2).map(({ due_on, report, is_missing }) => [due_on, report?.status, is_missing]),
  ).toEqual([
    ["2027-02-27", "draft", false],
    ["2027-03-27", "draft", false],
    ["2027-04-27", undefined, true],
    ["2027-05-27", undefined, false],
  ]);
});

test("a client has one report a month, and a freelancer reaches only those of their clients", async () => {
  const { manager, freelancer, mine, secret } = await twoClients();
  const wanted = { client_id: mine.client.id, month: "2027-01" };
  const both = await Promise.all([1, 2].map(() => freelancer.post("/reports/find-or-draft", wanted)));
  expect(both[1].id).toBe(both[0].id);
  await expect(manager.post("/reports", { ...wanted, commentary: "Mine" })).rejects.toMatchObject({
    code: "report_exists",
  });
  await expect(manager.patch(`/reports/${both[0].id}`, { status: "sent" })).rejects.toMatchObject({ status: 422 });
  await expect(manager.post(`/reports/${both[0].id}/send`, {})).rejects.toMatchObject({ code: "report_empty" });
  await manager.delete(`/reports/${both[0].id}`);
  await manager.post("/reports", wanted);
  await expect(manager.post(`/reports/${both[0].id}/restore`)).rejects.toMatchObject({ code: "report_exists" });

  const theirs = { client_id: secret.client.id, month: "2027-01" };
  const { id } = await manager.post("/reports", { ...theirs, commentary: "Secret" });
  for (const path of ["/reports", "/reports/find-or-draft"])
    await expect(freelancer.post(path, theirs)).rejects.toMatchObject({ status: 422 });
  for (const call of ["GET document", "GET pdf", "GET delivery", "POST send", "POST withdraw", "DELETE link"]) {
    const [method, part] = call.split(" ");
    const body = part === "send" ? "{}" : undefined;
    expect((await freelancer.raw(method, `/reports/${id}/${part}`, body)).status, call).toBe(404);
  }
  expect((await freelancer.get("/reports/months")).items.map(({ client_name }) => client_name)).toEqual(["Mine"]);
});

test.for(["Pacific/Auckland", "America/Los_Angeles"])(
  "its figures equal those counted by hand, in %s",
  async (time_zone) => {
    const { manager, client, clock, draft, documentOf, publish } = await reportingAgency("2027-02-20");
    await manager.patch(`/clients/${client.id}`, { time_zone });
    const project = await manager.post("/projects", { name: "Site", client_id: client.id });
    const other = await manager.post("/clients", { name: "Other" });
    // Each side of the midnights that begin March and April in either zone. Los Angeles changes its clocks between them.
    const edges = ["02-28T11:00", "03-01T08:00", "03-31T11:00", "04-01T07:00"].map((edge) =>
      Date.parse(`2027-${edge}Z`),
    );
    const moments = edges.flatMap((edge) => [new Date(edge - 1000), new Date(edge)]);
    for (const [index, moment] of moments.entries()) {
      clock.now = moment;
      // Every other one has no day of its own, and so goes by when it was marked.
      await publish(index % 3 ? moment.toISOString() : null, { reach: 10 ** index, likes: index });
      await manager.post("/tasks", { name: `Page ${index}`, project_id: project.id, status: "done" });
    }
    const midMarch = "2027-03-15T12:00:00Z";
    await publish(midMarch, { reach: 7 }, { client_id: other.id });
    await manager.delete(`/posts/${(await publish(midMarch, { reach: 7 })).id}`);
    await manager.post("/posts", { client_id: client.id, channel: "x", publish_at: midMarch });

    const monthThere = (moment) => new Date(moment).toLocaleDateString("sv", { timeZone: time_zone }).slice(0, 7);
    const posts = await manager.all(`/posts?client_id=${client.id}&status=published`);
    const tasks = await manager.all(`/tasks?project_id=${project.id}`);
    const byHand = (month) => {
      const own = posts.filter(({ publish_at, published_at }) => monthThere(publish_at ?? published_at) === month);
      const sum = (kind) => own.reduce((total, { publications }) => total + publications[0].results[kind], 0);
      const task_count = tasks.filter(({ completed_at }) => monthThere(completed_at) === month).length;
      return { post_count: own.length, task_count, results: { reach: sum("reach"), likes: sum("likes") } };
    };
    const [march, april] = [await documentOf(await draft("2027-03")), await documentOf(await draft("2027-04"))];
    expect([march.previous, march.totals, april.previous, april.totals]).toEqual(
      ["02", "03", "03", "04"].map((month) => byHand(`2027-${month}`)),
    );
    expect(march.totals.results.reach).toBe(time_zone === "Pacific/Auckland" ? 11_110 : 1_111_000);
    expect(march.posts.map(({ date }) => date)).toContain("2027-03-31");
    expect(march.next.post_count).toBe(posts.filter(({ publish_at }) => monthThere(publish_at) === "2027-04").length);
  },
);

test("a sent report shows the month, nothing internal, and stays as it was until it is withdrawn", async () => {
  const world = await reportingAgency();
  const { admin, manager, user, client, goTo, draft, documentOf, open, outbox } = world;
  const deliverables = [...smallPackage.deliverables, { kind: "report", quantity: 1 }];
  const { id: package_id } = await manager.post("/service-packages", {
    ...smallPackage,
    name: "Told",
    price: 7_654_321,
    deliverables,
  });
  await manager.patch(`/clients/${client.id}`, { notes: "Internal", email: "cleo@cafe.example" });
  const project = await manager.post(`/clients/${client.id}/onboard`, { package_id });
  const [retainer] = await manager.all("/subscriptions");
  await manager.patch(`/subscriptions/${retainer.id}`, {
    own_deliverables: [{ kind: "post", extra_price: 7_654_321 }],
  });
  const tasks = await manager.all(`/tasks?project_id=${project.id}&q=post`);
  await manager.post("/tasks/bulk-update", {
    items: tasks.map(({ id }) => ({ id, status: "done", description: "Internal" })),
  });
  await manager.post("/tasks", { name: "Internal chase", project_id: project.id, status: "done", tags: ["Internal"] });
  await manager.post("/tasks", { name: "Internal step", parent_id: tasks[0].id, status: "done" });
  const [slot, unpublished] = await manager.all("/posts?sort=publish_at");
  const upload = async ({ id }) => {
    const picture = postPicture("cup", 0);
    const headers = {
      Authorization: `Bearer ${manager.session.access_token}`,
      "Content-Type": "image/png",
      "Content-Length": String(picture.length),
    };
    const response = await world.fetch(`/api/v1/posts/${id}/media?name=Internal.png`, {
      method: "POST",
      body: picture,
      headers,
    });
    return (await response.json()).id;
  };
  const [file_id, otherFile] = [await upload(slot), await upload(unpublished)];
  const media = [{ file_id, content_type: "image/png", alt: "A cup" }];
  await manager.patch(`/posts/${slot.id}`, {
    name: "Internal name",
    notes: "Internal",
    caption: "<b>Łódź</b> ☕",
    media,
  });
  await manager.post(`/posts/${slot.id}/publish`, {
    publications: [{ channel: slot.channel, results: { reach: 1200, likes: 30, saves: 4 } }],
  });
  await manager.post("/posts", {
    client_id: client.id,
    channel: "x",
    name: "May menu",
    caption: "Internal",
    publish_at: "2027-05-04T10:00:00Z",
  });
  await draft("2027-03", { networks: [{ channel: "x", figures: { followers: 1000 } }] });
  const report = await draft("2027-04", {
    commentary: "A good month.",
    networks: [{ channel: "x", figures: { followers: 1100, views: 5 } }],
  });
  const path = `/reports/${report.id}`;
  for (const record of [path, `/posts/${slot.id}`, `/tasks/${tasks[0].id}`])
    await manager.post(`${record}/comments`, { text: "Internal" });

  goTo("2027-04-28");
  const sending = { to: ["cleo@cafe.example"], message: "Here it is." };
  const [{ link }, second] = await Promise.all([
    user.post(`${path}/send`, sending),
    user.post(`${path}/send`, sending),
  ]);
  expect(second.link).toBe(link);
  const sent = await (await open(link)).json();
  expect(sent).toMatchObject({
    deliverables: [
      { kind: "post", promised: 2, delivered: 1 },
      { kind: "report", promised: 1, delivered: 1 },
    ],
    totals: { post_count: 1, task_count: 2, results: { reach: 1200 } },
    networks: [{ figures: { followers: 1100 }, previous: { followers: 1000 } }],
    posts: [{ picture: { file_id } }],
    work: [{ name: "Post", count: 2 }],
    next: { topics: [{ date: "2027-05-04", topic: "May menu" }] },
  });
  const mails = outbox.filter(({ subject }) => subject.includes("April 2027 report"));
  expect(mails).toMatchObject([
    { to: sending.to, text: expect.stringContaining(link), attachments: [{ filename: "Report-Cafe-2027-04.pdf" }] },
  ]);
  const mailed = (await user.all(`${path}/history`)).filter(({ action }) => action === "sent");
  expect(mailed).toMatchObject([{ actor_id: user.id }]);
  const printed = (await pagesOf(mails[0].attachments[0].content)).join(" ");
  for (const words of ["A good month.", "<b>Łódź</b>", "1 of 2", "1,200", "+10%", "May menu"])
    expect(printed).toContain(words);
  for (const shown of [JSON.stringify(sent), printed, mails[0].text])
    expect(shown).not.toMatch(/Internal|7654321|76,?543|\ufffd/i);
  const picture = await open(link, `/picture?file_id=${file_id}`);
  expect([picture.status, picture.headers.get("Content-Disposition")]).toEqual([
    200,
    expect.not.stringContaining("Internal"),
  ]);
  await picture.arrayBuffer();
  expect((await open(link, `/picture?file_id=${otherFile}`)).status).toBe(404);
  const reportsDelivered = async () => (await world.months(retainer))[0].deliverables[1].delivered;
  expect(await reportsDelivered()).toBe(1);

  await manager.delete(`/posts/${slot.id}`);
  await admin.patch("/workspace", { locale: "de-DE" });
  await manager.patch(`/tasks/${tasks[1].id}`, { status: "todo" });
  for (const edit of [{ commentary: "Other" }, { networks: [] }, { status: "draft" }, { sections: ["work"] }])
    await expect(manager.patch(path, edit)).rejects.toMatchObject({ code: "report_sent" });
  expect([await documentOf(report), await (await open(link)).json()]).toEqual([sent, sent]);

  await manager.delete(`${path}/link`);
  for (const rest of ["", "/pdf", `/picture?file_id=${file_id}`]) expect((await open(link, rest)).status).toBe(404);
  const renewed = (await manager.post(`${path}/send`, {})).link;
  expect(await (await open(renewed)).json()).toEqual(sent);
  await manager.delete(path);
  expect((await open(renewed)).status).toBe(404);
  await manager.post(`${path}/restore`);

  expect(await manager.post(`${path}/withdraw`)).toMatchObject({ status: "draft", sent_at: null });
  expect([(await open(renewed)).status, await reportsDelivered()]).toEqual([404, 0]);
  expect((await documentOf(report)).totals).toEqual({ post_count: 0, task_count: 1, results: {} });
  await manager.patch(path, { sections: ["deliverables"] });
  expect(await documentOf(report)).toMatchObject({
    commentary: "",
    totals: null,
    networks: [],
    work: [],
    next: { topics: [] },
  });
});

test("one report serves all of a client's retainers, and a tick by hand is not counted twice", async () => {
  const { manager, small, large, start, cron, months, draft, documentOf } = await reportingAgency();
  const own_deliverables = [{ kind: "report", quantity: 1 }];
  const retainers = await Promise.all([small, large].map(({ id }) => start({ package_id: id, own_deliverables })));
  await cron();
  const report = await draft("2027-04");
  const delivered = () => Promise.all(retainers.map(async (one) => (await months(one))[0].deliverables[1].delivered));
  await manager.post(`/reports/${report.id}/send`, {});
  expect((await documentOf(report)).deliverables).toMatchObject([{ promised: 5 }, { promised: 2, delivered: 2 }]);
  expect(await delivered()).toEqual([1, 1]);
  await manager.post(`/reports/${report.id}/withdraw`);
  await manager.post(`/work-periods/${(await months(retainers[0]))[0].id}/deliveries`, { kind: "report" });
  expect(await delivered()).toEqual([1, 0]);
  await manager.post(`/reports/${report.id}/send`, {});
  expect(await delivered()).toEqual([1, 1]);
});

test("a provider drafts the commentary from the report, and a number that it made up is pointed out", async () => {
  const world = await retainerAgency();
  const { admin, user, client } = world;
  const reply = { commentary: "We reached 1200 people, 35% more.", next_steps: "More reels." };
  const model = await connect({ ...world, admin: await world.invite("bo@example.com", "admin") }, "anthropic", {
    reply,
  });
  const networks = [{ channel: "x", figures: { reach: 1200 } }];
  const { id } = await admin.post("/reports", { client_id: client.id, month: "2027-04", networks });
  const brief = reportFacts(await user.get(`/reports/${id}/document`));
  expect(await user.post("/ai-requests", { tool: "report_commentary", client_id: client.id, brief })).toMatchObject({
    result: reply,
    warnings: [expect.stringMatching(/have: 35\.$/)],
  });
  expect(JSON.stringify(await model.seen())).toContain("Reach: 1,200");
});

test("a report reads no more rows when its client has thousands of older tasks", async () => {
  const world = await reportingAgency();
  const { manager, client, bindings, measure, draft, documentOf } = world;
  const project = await manager.post("/projects", { name: "Site", client_id: client.id });
  await world.start();
  await world.cron();
  const report = await draft("2027-04");
  const cost = () => measure(() => Promise.all([documentOf(report), manager.get("/reports/months")]));
  await fillTasks(world, 0, 3000);
  const before = await cost();
  await bindings.DB.prepare(
    "update tasks set client_id = ?1, project_id = ?2, status = 'done', completed_at = '2026-06-01T00:00:00.000Z' where client_id is not ?1",
  )
    .bind(client.id, project.id)
    .run();
  expect((await cost()).rowsRead).toBeLessThanOrEqual(before.rowsRead + 5);
  expect(before.rowsRead).toBeLessThan(500);
});
