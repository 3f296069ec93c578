import { expect, test } from "vitest";
import { agency } from "./support/agency";

test("a lead finds its contact and company or makes them, also when sent twice at once", async () => {
  const { user, packageNamed, measure } = await agency();
  const creator = await packageNamed("Creator");
  const lead = { contact_name: "Zoë Finch", email: "Zoe@Finch.example", company_name: "Harrow & Finch Ltd." };
  const id = crypto.randomUUID();
  const [first] = await Promise.all([
    user.post("/leads", { ...lead, id, package_ids: [creator.id] }),
    user.post("/leads", { ...lead, id, package_ids: [creator.id] }),
    user.post("/leads", { ...lead, name: "Second try" }),
  ]);
  expect(first).toMatchObject({
    name: "Harrow & Finch Ltd.",
    phase: "lead",
    probability: 10,
    value: creator.price,
    package_names: ["Instagram Management · Creator"],
  });
  expect(await user.all("/deals")).toHaveLength(2);
  const same = { company_id: first.company_id, contact_id: first.contact_id };

  const byName = {
    contact_name: "finch, zoe",
    company_name: "harrow and finch",
    website: "www.finch.example",
    phone: "1",
  };
  expect((await measure(async () => expect(await user.post("/leads", byName)).toMatchObject(same))).trips).toBe(3);
  expect(await user.post("/leads", { email: "zoe@finch.example" })).toMatchObject(same);
  expect(await user.all("/companies")).toMatchObject([{ name: "Harrow & Finch Ltd.", domain: "finch.example" }]);
  expect(await user.all("/contacts")).toMatchObject([{ name: "Zoë Finch", phone: "1", company_id: same.company_id }]);

  expect(
    await user.get("/leads/matches?contact_name=Zoe+Finch&email=other@finch.example&website=finch.example"),
  ).toMatchObject({
    company: { id: same.company_id },
    contact: null,
  });
  expect((await user.get("/leads/matches?company_name=Harrow+and+Finch&website=other.example")).company).toBeNull();

  const refused = async (body) => Object.keys((await user.post("/leads", body).catch((error) => error)).fields);
  expect(await refused({ name: "Nobody" })).toEqual(["contact_name"]);
  expect(await refused({ company_name: "New", package_ids: [id] })).toEqual(["package_ids"]);
  expect(await refused({ company_name: "New", contact_id: id })).toEqual(["contact_id"]);
  expect(await user.all("/companies")).toHaveLength(1);
});

test("a deal keeps its history and its stays through converting, losing and reopening", async () => {
  const { user, clock, bindings } = await agency();
  const { id } = await user.post("/deals", { name: "Relaunch", value: 1005, opened_date: "2027-01-04" });
  const path = `/deals/${id}`;
  await expect(user.post(`${path}/convert`, { phase: "deal", date: "2027-01-03" })).rejects.toThrow(
    "date: Choose 2027-01-04",
  );
  await user.post(`${path}/convert`, { phase: "prospect", date: "2027-01-08" });
  await user.post(`${path}/convert`, { phase: "prospect" });
  expect(await user.post(`${path}/move`, { phase: "opportunity" })).toMatchObject({
    probability: 50,
    weighted_value: 503,
  });

  await expect(user.patch(path, { status: "won" })).rejects.toMatchObject({ status: 422 });
  await expect(user.patch(path, { lost_reason: "Price" })).rejects.toMatchObject({ status: 422 });
  await expect(user.post(`${path}/lose`, { lost_reason: " " })).rejects.toThrow("Say why");
  clock.advance(60);
  expect(await user.post(`${path}/lose`, { lost_reason: "Price, mostly" })).toMatchObject({
    status: "lost",
    probability: 0,
    closed_date: "2027-01-15",
  });
  for (const verb of ["win", "convert"])
    await expect(user.post(`${path}/${verb}`, verb === "win" ? {} : { phase: "deal" })).rejects.toMatchObject({
      code: "deal_closed",
    });
  expect(await user.names("/deals?lost_reason=Price,+mostly&source=none&reached_phase=prospect")).toEqual(["Relaunch"]);
  expect(await user.names("/deals?lost_reason=Price")).toEqual([]);

  clock.advance(60);
  expect(await user.post(`${path}/reopen`)).toMatchObject({ probability: 50, closed_date: null, lost_reason: null });
  expect(await user.actions(path)).toEqual(["created", "converted", "updated", "lost", "reopened"]);
  const stays = await bindings.DB.prepare("select phase, entered_at, left_at from deal_stays order by rowid").raw();
  expect(stays).toEqual([
    ["lead", "2027-01-04T12:00:00.000Z", "2027-01-08T12:00:00.000Z"],
    ["prospect", "2027-01-08T12:00:00.000Z", "2027-01-15T10:00:00.000Z"],
    ["opportunity", "2027-01-15T10:00:00.000Z", "2027-01-15T10:01:00.000Z"],
    ["opportunity", "2027-01-15T10:02:00.000Z", null],
  ]);
});

test("the overview sums each currency by itself, and names what is quiet and what is due", async () => {
  const { user, manager, measure } = await agency();
  const add = (name, values) => user.post("/deals", { name, ...values });
  const old = await add("Old", { value: 10_000, opened_date: "2026-12-31" });
  const older = await add("Older", { value: 5, opened_date: "2026-12-01", next_step_date: "2027-01-23" });
  await add("Euro", { value: 10_000, currency: "EUR", next_step: "Call back", next_step_date: "2027-01-22" });
  await add("Late", { phase: "deal", next_step: "Send offer", next_step_date: "2027-01-10", owner_id: user.id });

  expect((await user.get("/deals/totals?status=open")).items).toEqual([
    { phase: "lead", currency: "EUR", count: 1, value: 10_000, weighted_value: 1000 },
    { phase: "lead", currency: "USD", count: 2, value: 10_005, weighted_value: 1001 },
    { phase: "deal", currency: "USD", count: 1, value: 0, weighted_value: 0 },
  ]);
  const due = async (query = "") => (await user.get(`/deals/due-next${query}`)).items.map(({ name }) => name);
  expect(await due()).toEqual(["Send offer", "Call back"]);
  expect(await due(`?owner_id=${user.id}`)).toEqual(["Send offer"]);

  expect(await user.post(`/deals/${old.id}/convert`, { phase: "prospect", date: "2026-12-31" })).toMatchObject({
    phase_entered_at: "2026-12-31T12:00:00.001Z",
  });
  await user.patch(`/deals/${old.id}`, { owner_id: manager.id });
  expect(await user.names("/deals?quiet=true&sort=last_touched_at")).toEqual(["Older", "Old"]);
  await user.patch(`/deals/${old.id}`, { notes: "They rang." });
  await user.post(`/deals/${older.id}/comments`, { text: "Any news?" });
  expect(await user.names("/deals?quiet=true")).toEqual([]);

  for (const path of ["/deals/totals", "/deals/due-next", "/deals?sort=-value", "/companies", "/contacts"])
    expect((await measure(() => user.get(path))).trips, path).toBe(2);
});
