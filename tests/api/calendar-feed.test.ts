import ICAL from "ical.js";
import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function subscribe({ fetch }, person) {
  const { url } = await person.post("/me/calendar-feed");
  const text = async () => (await fetch(url)).text();
  const events = async () =>
    new ICAL.Component(ICAL.parse(await text())).getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
  return {
    url,
    text,
    events,
    status: async () => (await fetch(url)).status,
    summaries: async () => (await events()).map(({ summary }) => summary),
  };
}

test("the feed has a person's meetings and due tasks, and their text stays text", async () => {
  const world = await agency();
  const { admin, user, manager, clock, measure } = world;
  await admin.patch("/workspace", { time_zone: "Pacific/Auckland" });
  const name = `さくら 👨‍👩‍👧 \\ ${"é".repeat(90)}`;
  const notes = "Line one\r\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Forged\u0007";
  const starts_at = "2027-01-20T09:00:00Z";
  const meeting = await manager.post("/activities", {
    name,
    notes,
    starts_at,
    location: "Hof 1, Berlin",
    attendee_ids: [user.id],
  });
  await user.post("/activities", { name: "Shoot, edit; post", date: "2027-01-31" });
  await user.post("/activities", { name: "Called off", starts_at, status: "cancelled" });
  await manager.post("/activities", { name: "Not hers", starts_at });
  const task = { owner_id: user.id, due_date: "2027-03-01" };
  await user.post("/tasks", { ...task, name: "Report" });
  for (const other of [{ status: "done" }, { due_date: null }, { owner_id: manager.id }])
    await user.post("/tasks", { ...task, name: "Left out", ...other });

  const feed = await subscribe(world, user);
  const lines = (await feed.text()).split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "SUMMARY:Shoot\\, edit\\; post",
      "DTSTART;VALUE=DATE:20270131",
      "DTEND;VALUE=DATE:20270201",
      "DTSTART;VALUE=DATE:20270301",
      "DTSTART:20270120T090000Z",
    ]),
  );
  expect(lines.filter((line) => new TextEncoder().encode(line).length > 75 || /\p{Cc}/u.test(line))).toEqual([]);
  expect(await feed.summaries()).toEqual([name, "Shoot, edit; post", "Report"]);
  const [before] = await feed.events();
  expect(before.location).toBe("Hof 1, Berlin");
  expect(before.description).toContain("Line one\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Forged\n");
  expect((await measure(feed.text)).trips).toBe(2);

  clock.advance(60);
  await manager.patch(`/activities/${meeting.id}`, { starts_at: "2027-01-21T09:00:00Z" });
  const [after] = await feed.events();
  expect([after.uid, after.endDate.toString()]).toEqual([before.uid, "2027-01-21T09:30:00Z"]);
  expect(after.sequence).toBeGreaterThan(before.sequence);
});

test("a feed follows its owner's rights, and ends when it is replaced or revoked, or they are deactivated", async () => {
  const world = await agency();
  const { admin, user, bindings } = world;
  await user.post("/activities", { name: "Pitch", date: "2027-01-20" });
  const clients = [];
  for (const name of ["Hers", "Other"]) {
    const client = await admin.post("/clients", { name });
    const project = await admin.post("/projects", { name, client_id: client.id });
    await admin.post("/tasks", { name, project_id: project.id, owner_id: user.id, due_date: "2027-01-20" });
    clients.push(client);
  }
  const first = await subscribe(world, user);
  expect((await first.summaries()).toSorted()).toEqual(["Hers", "Other", "Pitch"]);
  const stored = await bindings.DB.prepare("select * from calendar_feeds, events").all();
  expect(JSON.stringify(stored)).not.toContain(first.url.slice(-40, -4));
  await admin.patch(`/members/${user.id}`, { client_ids: [clients[0].id] });
  expect(await first.summaries()).toEqual(["Hers"]);

  const second = await subscribe(world, user);
  expect([await first.status(), await second.status()]).toEqual([404, 200]);
  expect((await user.get("/me/calendar-feed")).last_used_at).not.toBeNull();
  await user.delete("/me/calendar-feed");
  expect(await second.status()).toBe(404);

  const third = await subscribe(world, user);
  await admin.post(`/members/${user.id}/deactivate`);
  expect(await third.status()).toBe(404);
  await admin.post(`/members/${user.id}/reactivate`);
  expect(await third.status()).toBe(404);
});
