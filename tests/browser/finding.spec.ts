import { expect, phone, test } from "./support/fixtures.ts";
import { choose, heading, panel, projectWith } from "./support/screen.ts";

const box = (page) => page.getByPlaceholder("Search across Revel...");

test("Ctrl+K finds a record, goes to a page and runs a command, and ? lists the shortcuts", async ({
  agency,
  visit,
}) => {
  await projectWith(agency.user, ["Zéphyr storyboard"]);
  const page = await visit(agency.user, "/dashboard");
  await expect(box(page)).toBeVisible();
  const run = async (text) => {
    await page.keyboard.press("Control+k");
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };

  await run("zephyr sto");
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("Zéphyr storyboard");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("100% nothing");
  await expect(page.getByText("Nothing found.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(panel(page)).toBeFocused();

  await run("onboarding queue");
  await expect(heading(page)).toHaveText("Onboarding Queue");
  await run("dark");
  await expect(page.locator("html")).toHaveClass("dark");

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Pick up or drop the card");
  await page.keyboard.press("Escape");

  await page.keyboard.press("Control+k");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "New project" })).toBeVisible();
});

test("on a phone, a freelancer is offered only their own records and pages, and New inherits the client", async ({
  agency,
  visit,
}) => {
  const own = await agency.manager.post("/clients", { name: "Quokka Books" });
  await agency.manager.post("/clients", { name: "Quokka Tyres" });
  const { project } = await projectWith(agency.manager, [], { client_id: own.id });
  const page = await visit(await agency.invite("Fern", "user", { client_ids: [own.id] }), "/dashboard", phone);

  await box(page).tap();
  await expect(page.getByRole("option", { name: "New Task" })).toBeVisible();
  await expect(page.getByRole("option", { name: /^(Services|New Client)/ })).toHaveCount(0);
  await box(page).fill("quokka");
  await expect(page.getByRole("option")).toHaveText([/^Quokka Books/]);
  await page.getByRole("option").tap();
  await expect(heading(page)).toHaveText("Quokka Books");
  expect(await page.getByRole("banner").evaluate((bar) => bar.scrollWidth)).toBeLessThanOrEqual(390);

  const dialog = page.getByRole("dialog", { name: /^New (project|task)$/ });
  const openNew = async (item) => {
    await page.getByRole("button", { name: "New", exact: true }).tap();
    await choose(page, item);
  };
  await openNew("New Project");
  await expect(dialog).toContainText("Quokka Books");
  await dialog.getByRole("button", { name: "Cancel" }).tap();
  await openNew("New Task");
  await expect(dialog).toContainText(project.name);
  await dialog.getByRole("button", { name: "Cancel" }).tap();

  await page.goto(`/projects/${project.id}/manage`);
  await expect(heading(page)).toHaveText(project.name);
  await openNew("New Task");
  await expect(dialog).toContainText(project.name);
});
