import { expect } from "@playwright/test";

export const heading = (page) => page.getByRole("heading", { level: 1 });
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const toast = (page) => page.locator("[data-sonner-toast][data-removed=false][data-front=true]");
export const column = (page, name) => page.getByRole("region", { name, exact: true });
export const card = (scope, name) =>
  scope.locator("[data-card]").filter({ has: (scope.page?.() ?? scope).getByRole("button", { name, exact: true }) });
export const cardNames = (scope) => scope.locator("[data-handle]");
export const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("button", { name, exact: true }) });
export const panel = (page) => page.getByRole("complementary", { name: /details/ });
export const panelSection = (page, name) => panel(page).getByRole("region", { name, exact: true });
export const firstDialog = (page) => page.getByRole("dialog").first();

/** Picks from the list that is open. */
export async function choose(page, name) {
  await page.getByRole("menu").locator("[role^=menuitem]").filter({ hasText: name }).first().click();
}

export async function pointIn(locator, heightShare = 0.5) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height * heightShare };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}

/** A project with these tasks, and the address of its list. */
export async function projectWith(person, tasks, values = {}) {
  const project = await person.post("/projects", { name: `Project ${crypto.randomUUID().slice(0, 8)}`, ...values });
  const made = {};
  for (const task of tasks) {
    const record = await person.post("/tasks", {
      project_id: project.id,
      ...(typeof task === "string" ? { name: task } : task),
    });
    made[record.name] = record;
  }
  return { project, tasks: made, path: `/projects/${project.id}/manage` };
}

export async function onboarded(manager, clientName, packageName) {
  const client = await manager.post("/clients", { name: clientName });
  const { id } = (await manager.all("/service-packages")).find(({ name }) => name === packageName);
  return manager.post(`/clients/${client.id}/onboard`, { package_id: id });
}

/** Every entry of the sidebar, from a page that is in no section with a submenu. */
export async function menuEntries(page) {
  const menu = page.getByRole("navigation", { name: "Main" });
  await expect(menu).toBeVisible();
  for (const section of await menu.getByRole("button").all()) await section.click();
  return menu
    .getByRole("link")
    .evaluateAll((links) =>
      links.map((link) => ({ address: link.getAttribute("href"), entry: link.ariaLabel ?? link.textContent })),
    );
}
