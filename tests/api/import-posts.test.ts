import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { clientsInZones } from "./support/posts-in-zones";

const sheet = `Kunde;Plattform;Datum;Uhrzeit;Text;Status
Berlin;Instagram, Twitter;22.03.2027;09:00;"Frühling
ist da";Freigegeben
Berlin;IG;29.03.2027;9:00 Uhr;Eine Woche später;
Angeles;LinkedIn;2027-03-29 17:30;;Evening;
Angeles;LinkedIn;2027-03-30T17:30:00Z;;With an offset;
Newcomer;TikTok;30.03.2027;;A day alone;
Home;Facebook;2027-03-30 09:00 IST;;Which IST;
Home;Pinterest;30.03.2027;;Elsewhere;`;

test("a sheet's times are its clients', importing again doubles nothing, and undo takes it back", async () => {
  const { manager } = await clientsInZones();
  const run = (file) => manager.upload("/imports?target=posts", file);
  const first = await run(sheet);
  expect(first).toMatchObject({ created: 6, skipped: 1, also_created: { client: 1 } });
  expect(first.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('"2027-03-30 09:00 IST" is no date and time'),
    expect.stringContaining('"Pinterest" is not Instagram'),
  ]);
  expect(await manager.all("/posts")).toMatchObject([
    {
      name: "Frühling",
      caption: "Frühling\nist da",
      publish_at: "2027-03-22T08:00:00.000Z",
      status: "approved",
      other_channels: [{ channel: "x" }],
      owner_id: manager.id,
    },
    { publish_at: "2027-03-29T07:00:00.000Z", channel: "instagram", status: "draft" },
    { publish_at: "2027-03-30T00:30:00.000Z" },
    { publish_at: "2027-03-30T13:00:00.000Z", client_name: "Newcomer" },
    { publish_at: "2027-03-30T17:30:00.000Z" },
    { publish_at: null, notes: "Datum: 2027-03-30 09:00 IST" },
  ]);
  expect(await run(sheet)).toMatchObject({ created: 0, updated: 0, skipped: 7 });

  const second = await run(sheet.replace("9:00 Uhr", "10:00"));
  expect(second).toMatchObject({ created: 0, updated: 1 });
  await manager.post(`/imports/${second.id}/undo`);
  expect(await manager.all("/posts?publish_date=2027-03-29&channel=instagram")).toMatchObject([
    { publish_at: "2027-03-29T07:00:00.000Z" },
  ]);
  await manager.post(`/imports/${first.id}/undo`);
  expect(await manager.names("/posts?sort=name")).not.toContain("Frühling");
  expect(await manager.names("/clients")).not.toContain("Newcomer");
});

test("the export reads back unchanged, here and in another workspace, and an edit in it asks for approval again", async () => {
  const { manager, user, add } = await clientsInZones();
  const caption = '=1+1 "quoted", \\n\n\n  👨‍👩‍👧 #tag ';
  const approved = await add("Berlin", {
    name: "Approved",
    caption: "Spring",
    status: "approved",
    publish_at: "2027-10-31T01:30:15.250Z",
  });
  const other_channels = [
    { channel: "x", caption: "Short; [sweet]" },
    { channel: "youtube", title: "A film" },
  ];
  const out = await add("Auckland", { caption, other_channels, theme: "007", notes: "-x", format: "reel" });
  await user.post(`/posts/${out.id}/publish`, {
    publications: [{ channel: "x", url: "x.com/1", results: { likes: 3 } }],
  });
  await add("Home", { caption: "", owner_id: null });
  const stored = await manager.all("/posts");
  const file = await (await manager.raw("GET", "/posts?format=csv")).text();
  const run = (person, text) => person.upload("/imports?target=posts", text);

  expect(await run(manager, file)).toMatchObject({ created: 0, updated: 0, skipped: 3, problems: [] });
  expect(await manager.all("/posts")).toEqual(stored);

  const edited = file.replace("Spring", "Summer").replace("2027-10-31T01:30:15.250Z", "2027-07-01 09:00");
  for (const updated of [1, 0]) expect(await run(manager, edited)).toMatchObject({ created: 0, updated });
  expect(await manager.get(`/posts/${approved.id}`)).toMatchObject({
    caption: "Summer",
    status: "awaiting_approval",
    publish_at: "2027-07-01T07:00:00.000Z",
  });

  const elsewhere = await agency();
  expect(await run(elsewhere.manager, file)).toMatchObject({ created: 3, problems: [] });
  const fields =
    "id name client_name time_zone status channel other_channels format caption theme notes publish_at publications owner_name";
  const essence = (post) => fields.split(" ").map((field) => post[field]);
  expect((await elsewhere.manager.all("/posts")).map(essence)).toEqual(stored.map(essence));
});

test("a post that an import publishes completes its task, and undo opens it again", async () => {
  const { manager, add, clients } = await clientsInZones();
  const post = await add("Berlin", { status: "approved" });
  const project = await manager.post("/projects", { name: "Social", client_id: clients.Berlin.id });
  const task = await manager.post("/tasks", { name: "Publish", project_id: project.id });
  await manager.post(`/posts/${post.id}/tasks`, { task_id: task.id, done_when: "published" });
  const file = await (await manager.raw("GET", "/posts?format=csv")).text();

  const { id } = await manager.upload("/imports?target=posts", file.replace(",approved,", ",published,"));
  expect(await manager.get(`/tasks/${task.id}`)).toMatchObject({ status: "done" });
  await manager.post(`/imports/${id}/undo`);
  expect(await manager.get(`/tasks/${task.id}`)).toMatchObject({ status: "todo" });
  expect(await manager.get(`/posts/${post.id}`)).toMatchObject({ status: "approved", published_at: null });
});
