import { agency, callerOf } from "./agency";

export const smallPackage = {
  category: "Social",
  name: "Small",
  price: 90_000,
  deliverables: [{ kind: "post", quantity: 2 }],
  task_templates: [
    { key: "post", name: "Post", team: "Content", quantity: 2, days_from_start: 5, spacing_days: 10 },
    { key: "report", name: "Report", team: "Analytics", days_from_start: 25 },
  ],
};

const largePackage = {
  category: "Social",
  name: "Large",
  price: 150_000,
  deliverables: [{ kind: "post", quantity: 3 }],
  task_templates: [
    { key: "post", name: "Post", team: "Content", quantity: 3, days_from_start: 5, spacing_days: 10 },
    { key: "reel", name: "Reel", team: "Video", days_from_start: 8 },
    { key: "report", name: "Report", team: "Analytics", days_from_start: 25 },
  ],
};

/** An agency with two small packages and a client. Its people use API tokens, which outlast the months that pass. */
export async function retainerAgency(today = "2027-04-01") {
  const world = await agency(new Date(`${today}T10:00:00Z`));
  const lasting = async (person) => {
    const { token } = await person.post("/me/api-tokens", { name: "Test", access: "full" });
    return callerOf(world, { access_token: token, user: { id: person.id } });
  };
  const [admin, manager, user] = await Promise.all([world.admin, world.manager, world.user].map(lasting));
  const small = await manager.post("/service-packages", smallPackage);
  const large = await manager.post("/service-packages", largePackage);
  const client = await manager.post("/clients", { name: "Café" });
  const goTo = (day) => Object.assign(world.clock, { now: new Date(`${day}T10:00:00Z`) });
  return {
    ...world,
    ...{ admin, manager, user, small, large, client, goTo },
    packageNamed: async (name) => (await manager.all("/service-packages")).find((item) => item.name === name),
    start: (more = {}) =>
      manager.post("/subscriptions", { client_id: client.id, package_id: small.id, start_date: today, ...more }),
    tick: (day) => goTo(day) && world.cron(),
    projects: () => manager.all("/projects?sort=start_date"),
    taskNames: async ({ id }) => (await manager.names(`/tasks?project_id=${id}`)).sort(),
    invoices: async () => (await manager.all("/invoices")).sort((a, b) => a.period_start.localeCompare(b.period_start)),
    bills: async () =>
      (await manager.all("/invoices")).map(({ period_start, total }) => `${period_start} ${total}`).sort(),
    months: async ({ id }) => (await manager.get(`/work-periods?subscription_id=${id}`)).items,
  };
}
