import { expect, test } from "vitest";
import { agency } from "./support/agency";

const call = { name: "Call", starts_at: "2027-01-20T10:00:00+01:00" };

test("an activity is timed or takes a day, and is listed on the days of whoever asks", async () => {
  const { admin, user, measure } = await agency();
  await admin.patch("/workspace", { time_zone: "Europe/Berlin" });
  const made = await user.post("/activities", call);
  const path = `/activities/${made.id}`;
  expect(made).toMatchObject({
    date: null,
    starts_at: "2027-01-20T09:00:00.000Z",
    ends_at: "2027-01-20T09:30:00.000Z",
    owner_id: user.id,
  });
  await user.patch(path, { ends_at: "2027-01-20T11:00:00Z" });
  expect((await user.patch(path, { starts_at: "2027-03-01T05:00:00Z" })).ends_at).toBe("2027-03-01T07:00:00.000Z");
  const shoot = await user.post("/activities", { name: "Shoot", date: "2027-03-01" });
  expect(shoot).toMatchObject({ starts_at: "2027-02-28T23:00:00.000Z", ends_at: "2027-03-01T23:00:00.000Z" });
  await user.post("/activities", { name: "Fair", starts_at: "2027-02-01T12:00:00Z", ends_at: "2027-02-28T12:00:00Z" });

  const namesOn = (day) => user.names(`/activities?overlaps_from=${day}&overlaps_to=${day}`);
  await user.patch("/me", { time_zone: "America/Los_Angeles" });
  expect([await namesOn("2027-02-28"), await namesOn("2027-03-01")]).toEqual([["Fair", "Call"], ["Shoot"]]);
  await user.patch("/me", { time_zone: "Pacific/Auckland" });
  expect([await namesOn("2027-02-28"), await namesOn("2027-03-01")]).toEqual([["Fair"], ["Fair", "Shoot", "Call"]]);
  expect((await measure(() => namesOn("2027-03-01"))).trips).toBe(2);
  expect((await user.patch(`/activities/${shoot.id}`, { starts_at: call.starts_at })).date).toBeNull();

  for (const [field, values] of [
    ["starts_at", { starts_at: undefined }],
    ["starts_at", { starts_at: "2027-01-20T10:00:00" }],
    ["starts_at", { starts_at: "2027-02-30T10:00:00Z" }],
    ["ends_at", { ends_at: "2027-01-20T08:59:00Z" }],
    ["ends_at", { ends_at: "2027-03-20T10:00:00Z" }],
    ["attendee_ids", { attendee_ids: [crypto.randomUUID()] }],
  ]) {
    await expect(user.post("/activities", { ...call, ...values })).rejects.toMatchObject({
      fields: { [field]: expect.any(String) },
    });
  }
});

test("an activity takes its deal's company and contact, touches it when done, and is handed over", async () => {
  const { admin, manager, user, clock, measure } = await agency();
  const [company, other] = await Promise.all(["Acme", "Other"].map((name) => user.post("/companies", { name })));
  const contact = await user.post("/contacts", { name: "Ann", company_id: company.id });
  const deal = await user.post("/deals", {
    name: "Retainer",
    owner_id: user.id,
    company_id: company.id,
    contact_id: contact.id,
  });
  const input = { ...call, id: crypto.randomUUID(), deal_id: deal.id, attendee_ids: [manager.id, manager.id] };
  const path = `/activities/${input.id}`;
  expect((await measure(() => user.post("/activities", input))).trips).toBe(3);
  expect(await user.post("/activities", input)).toMatchObject({
    company_name: "Acme",
    contact_name: "Ann",
    attendee_names: ["mia"],
  });
  expect(await user.names(`/activities?participant_id=${manager.id}&company_id=${company.id}`)).toEqual(["Call"]);
  expect(await user.names(`/activities?participant_id=${admin.id}`)).toEqual([]);
  const companyOf = async (links) => (await user.post("/activities", { ...call, ...links })).company_name;
  expect(await companyOf({ contact_id: contact.id })).toBe("Acme");
  expect(await companyOf({ deal_id: deal.id, company_id: other.id })).toBe("Other");

  clock.advance(60);
  await user.patch(path, { attendee_ids: [admin.id] });
  expect((await user.get(`${path}/history`)).items[0].changes.attendee_names).toEqual({ from: ["mia"], to: ["ada"] });
  expect((await user.get(`/deals/${deal.id}`)).last_touched_at).toBe(deal.last_touched_at);
  await user.patch(path, { status: "done" });
  expect((await user.get(`/deals/${deal.id}`)).last_touched_at).toBe(clock.now.toISOString());

  expect((await user.get("/search?q=call")).items.map(({ id }) => id)).toContain(input.id);
  await user.delete(`/deals/${deal.id}`);
  await expect(user.get(path)).rejects.toMatchObject({ status: 404 });
  await user.post(`/deals/${deal.id}/restore`);

  await admin.post(`/members/${user.id}/deactivate`, { hand_over_to_id: manager.id });
  expect(await admin.get(`/members/${manager.id}/open-work`)).toMatchObject({ deals: 1, activities: 2 });
  expect((await admin.get(path)).owner_id).toBe(user.id);
});

test("a client and a company have the activities of their deals and contacts, also from before the link", async () => {
  const { user } = await agency();
  const deal = await user.post("/leads", { contact_name: "Ann" });
  const [company, other] = await Promise.all(["Acme", "Other"].map((name) => user.post("/companies", { name })));
  const add = (name, links) => user.post("/activities", { ...call, name, ...links });
  await add("Pitch", { deal_id: deal.id });
  await add("Lunch", { contact_id: deal.contact_id });
  await add("At the last job", { contact_id: deal.contact_id, company_id: other.id });
  await user.patch(`/contacts/${deal.contact_id}`, { company_id: company.id });
  await user.patch(`/deals/${deal.id}`, { company_id: company.id });
  const { client_id } = await user.post(`/deals/${deal.id}/win`);
  await add("Kick-off", { client_id });

  const names = async (query) => (await user.names(`/activities?${query}`)).sort();
  expect(await names(`any_client_id=${client_id}`)).toEqual(["Kick-off", "Pitch"]);
  expect(await names(`any_company_id=${company.id}`)).toEqual(["Kick-off", "Lunch", "Pitch"]);
});

test("a reminder comes once for each scheduled time, to those who take part and want it", async () => {
  const { admin, manager, user, clock, cron } = await agency();
  for (const person of [user, manager]) await person.patch("/notification-settings", { meetings: true });
  await manager.patch("/me", { time_zone: "Asia/Tokyo" });
  const add = (name, values) =>
    user.post("/activities", { name, starts_at: "2027-01-15T10:20:00Z", reminder_minutes: 15, ...values });
  const pitch = await add("Pitch", { attendee_ids: [manager.id, admin.id, user.id] });
  await add("Called off", { status: "cancelled" });
  await add("Quiet", { reminder_minutes: null });
  await add("Logged afterwards", { starts_at: "2027-01-14T10:00:00Z" });
  await user.delete(`/activities/${(await add("Deleted")).id}`);
  await add("Shoot", { date: "2027-01-16", reminder_minutes: 1365 });
  const reminders = async (person) =>
    (await person.all("/notifications")).filter(({ title }) => title.startsWith("Reminder")).reverse();
  const tickAfter = async (minutes) => {
    clock.advance(minutes * 60);
    await Promise.all([cron(), cron(), cron()]);
    await cron();
    return (await reminders(user)).map(({ title }) => title.replace("Reminder: ", ""));
  };

  expect(await tickAfter(4)).toEqual([]);
  expect(await tickAfter(1)).toEqual(["Pitch"]);
  expect(await reminders(manager)).toMatchObject([{ message: expect.stringMatching(/7:20\sPM GMT\+9/) }]);
  expect(await reminders(admin)).toEqual([]);
  expect((await manager.all("/notifications")).map(({ title }) => title)).toContain('You were added to "Pitch"');
  await user.patch(`/activities/${pitch.id}`, { name: "Big pitch" });
  expect(await tickAfter(9)).toEqual(["Pitch"]);
  expect(await tickAfter(1)).toEqual(["Pitch", "Shoot"]);

  await user.patch(`/activities/${pitch.id}`, { starts_at: "2027-01-15T10:35:00Z" });
  expect(await tickAfter(1)).toEqual(["Pitch", "Shoot"]);
  expect(await tickAfter(25)).toEqual(["Pitch", "Shoot", "Big pitch"]);
});
