import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function withLead() {
  const world = await agency();
  const [creator, plus] = [await world.packageNamed("Creator"), await world.packageNamed("Plus")];
  const lead = (values = {}) =>
    world.user.post("/leads", {
      contact_name: "Ines Roth",
      email: "ines@roth.example",
      phone: "+49 30 1234",
      company_name: "Roth Bakery",
      website: "roth.example",
      owner_id: world.user.id,
      package_ids: [creator.id, plus.id],
      ...values,
    });
  return { ...world, creator, plus, lead, deal: await lead() };
}

test("a manager's win makes one client and one project for each package, however often it is sent", async () => {
  const { manager, user, deal, lead, creator, plus } = await withLead();
  await user.patch(`/companies/${deal.company_id}`, { street: "Ring 1", postcode: "01067", city: "Dresden" });
  const other = await lead({ package_ids: [] });
  const win = (body = {}) => manager.post(`/deals/${deal.id}/win`, body);
  expect(await user.get(`/deals/${deal.id}/prospective-client`)).toEqual({
    id: null,
    name: "Roth Bakery",
    status: null,
  });

  const [won, again, second] = await Promise.all([win(), win(), manager.post(`/deals/${other.id}/win`)]);
  expect(won).toMatchObject({ status: "won", probability: 100, closed_date: "2027-01-15" });
  for (const answer of [won, again])
    expect(answer.projects.map(({ task_count }) => task_count).sort()).toEqual([63, plus.task_count].sort());
  expect(second.client_id).toBe(won.client_id);
  expect(await manager.all("/clients")).toMatchObject([
    {
      name: "Roth Bakery",
      status: "active",
      email: "ines@roth.example",
      phone: "+49 30 1234",
      website: "https://roth.example",
      owner_id: user.id,
      company_id: deal.company_id,
      contact_id: deal.contact_id,
    },
  ]);

  await manager.post(`/deals/${deal.id}/reopen`);
  await win({ start_date: "2027-03-01" });
  expect((await manager.all("/projects")).map(({ package_id }) => package_id).sort()).toEqual(
    [creator.id, plus.id].sort(),
  );
});

test("after a user's win the client waits with its packages, and the managers are told", async () => {
  const { manager, user, deal, creator, plus } = await withLead();
  const { client_id, projects } = await user.post(`/deals/${deal.id}/win`);
  expect(projects).toEqual([]);
  expect(await user.names("/clients?status=onboarding")).toEqual(["Roth Bakery"]);
  expect(await manager.all("/notifications")).toMatchObject([
    { title: '"Roth Bakery" is waiting to be onboarded', href: `/clients/${client_id}` },
  ]);

  const sold = async () => (await manager.get(`/clients/${client_id}/sold-packages`)).package_ids;
  expect(await sold()).toEqual([creator.id, plus.id]);
  await manager.post(`/clients/${client_id}/onboard`, { package_id: plus.id });
  expect(await sold()).toEqual([creator.id]);
});

test("a win brings back a client of that name, makes a second brand if asked, and fails as a whole", async () => {
  const { manager, deal, lead, plus, creator, bindings } = await withLead();
  const former = await manager.post("/clients", {
    name: "roth bakery",
    status: "churned",
    email: "office@roth.example",
  });
  await manager.delete(`/service-packages/${creator.id}`);
  await expect(manager.post(`/deals/${deal.id}/win`)).rejects.toThrow("package_ids: One of these packages");
  expect(await manager.get(`/deals/${deal.id}`)).toMatchObject({ status: "open", client_id: null });

  const win = () => manager.post(`/deals/${deal.id}/win`, { package_ids: [plus.id] });
  await bindings.DB.prepare(
    "create trigger full before insert on tasks begin select raise(abort, 'disk full'); end",
  ).run();
  const failure = await win().catch((error) => error);
  await bindings.DB.prepare("drop trigger full").run();
  expect(failure).toMatchObject({ status: 503, code: "rules_failed" });
  expect(await win()).toMatchObject({ client_id: former.id, projects: [{ task_count: plus.task_count }] });
  expect(await manager.get(`/clients/${former.id}`)).toMatchObject({
    status: "active",
    email: "office@roth.example",
    company_id: deal.company_id,
  });

  const brand = await lead({ package_ids: [] });
  await manager.post(`/deals/${brand.id}/win`, { new_client_name: "Roth Coffee" });
  expect(await manager.names(`/clients?company_id=${deal.company_id}&status=onboarding`)).toEqual(["Roth Coffee"]);
});

test("a deal's value follows its packages until it is set, and is then the price that is billed", async () => {
  const { manager, user, deal, lead, creator, plus } = await withLead();
  const propose = async (...sold) =>
    (await user.patch(`/deals/${deal.id}`, { package_ids: sold.map(({ id }) => id) })).value;
  expect([await propose(), await propose(plus), await propose(creator)]).toEqual([null, plus.price, creator.price]);
  await user.patch(`/deals/${deal.id}`, { value: 75_000 });
  expect([await propose(plus), await propose(creator)]).toEqual([75_000, 75_000]);
  const { client_id } = await user.post(`/deals/${deal.id}/win`);
  expect((await manager.get(`/clients/${client_id}/sold-packages`)).prices).toEqual({ [creator.id]: 75_000 });

  const billed = async (sold, value, body = {}) => {
    const { id } = await lead({ package_ids: sold.map((one) => one.id), value });
    const won = await manager.post(`/deals/${id}/win`, { ...body, new_client_name: id });
    const of = (path) => manager.all(`${path}?client_id=${won.client_id}`);
    return {
      budgets: won.projects.map(({ budget }) => budget),
      retainers: (await of("/subscriptions")).map(({ price }) => price),
      drafts: (await of("/invoices")).map(({ subtotal }) => subtotal),
    };
  };
  expect(await billed([creator], 75_000)).toMatchObject({ budgets: [75_000], retainers: [75_000] });
  expect(await billed([creator], 6 * creator.price)).toMatchObject({ retainers: [creator.price] });
  expect(await billed([plus], plus.price + 500)).toMatchObject({ retainers: [], drafts: [plus.price + 500] });
  expect(await billed([plus], 1, { prices: { [plus.id]: 700 }, draft_invoice: false })).toEqual({
    budgets: [700],
    retainers: [],
    drafts: [],
  });
  await expect(billed([plus], 1, { prices: { [creator.id]: 700 } })).rejects.toMatchObject({ status: 422 });
});
