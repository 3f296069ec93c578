import { gzipSync } from "node:zlib";
import { moodBoard } from "../../scripts/demo/mood-board.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { choose, heading, projectWith, toast } from "./support/screen.ts";
import { password, signIn } from "./support/server.ts";

const menu = (page) => page.getByRole("navigation", { name: "Main" });

test("a visitor signs in and lands on the page they asked for, then signs out", async ({ agency, visit }) => {
  const page = await visit({ url: agency.url }, "/tasks/kanban?priority=high");
  await expect(page).toHaveURL("/auth");
  await page.getByLabel("Email").fill(agency.admin.email);
  await page.getByLabel("Password").fill("wrong horse");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toHaveText("Invalid login credentials");
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(toast(page)).toHaveText("Successfully signed in!");
  await expect(page).toHaveURL("/tasks/kanban?priority=high");

  await page.getByRole("button", { name: "User menu" }).click();
  await expect(page.getByText(`${agency.admin.email}Admin`)).toBeVisible();
  await choose(page, "Logout");
  await expect(toast(page)).toHaveText("Signed out");
  await page.goto("/tasks");
  await expect(page).toHaveURL("/auth");
});

test("an expired session is refreshed with a new token, and sign-out works without the server", async ({
  agency,
  visit,
}) => {
  const { session, url } = await signIn(agency.url, agency.admin.email);
  const page = await visit({ url, session: { ...session, expires_at: 1 } }, "/tasks");
  const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem("supabase.auth.token")));
  await expect(heading(page)).toHaveText("Tasks");
  expect((await stored()).refresh_token).not.toBe(session.refresh_token);

  await page.route("**/logout*", (route) => route.abort());
  await page.getByRole("button", { name: "User menu" }).click();
  await choose(page, "Logout");
  await expect(page).toHaveURL("/auth");
  expect(await stored()).toBeNull();
});

test("the sidebar follows button, rail and shortcut, and is remembered for 7 days", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/clients/active");
  const width = () => menu(page).evaluate((nav) => nav.parentElement.offsetWidth);
  await expect(menu(page).getByRole("link", { name: "Active Clients" })).toHaveAttribute("aria-current", "page");
  await expect(menu(page).getByRole("link", { name: "All Tasks" })).toBeHidden();
  expect(await width()).toBe(256);

  await page.getByRole("button", { name: "Toggle sidebar" }).click();
  await expect.poll(width).toBe(48);
  await page.getByRole("button", { name: "Expand sidebar" }).click();
  await expect.poll(width).toBe(256);
  await page.keyboard.press("Control+b");
  await page.reload();
  await expect.poll(width).toBe(48);
  const [cookie] = await page.context().cookies();
  expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(7);
});

test("on a phone the sidebar slides over, and closes on the way to a page", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/dashboard", phone);
  await page.getByRole("button", { name: "Toggle sidebar" }).tap();
  expect((await menu(page).boundingBox()).width).toBe(288);
  await menu(page).getByRole("link", { name: "Services" }).tap();
  await expect(heading(page)).toHaveText("Services");
  await expect(menu(page)).toBeHidden();
});

test("the theme is light at first, and can be dark or follow the system", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/dashboard", { colorScheme: "dark" });
  const html = page.locator("html");
  await page.getByRole("button", { name: "Switch to dark theme" }).click();
  await page.reload();
  await expect(html).toHaveClass("dark");
  await page.getByRole("button", { name: "User menu" }).click();
  await choose(page, "System");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(html).not.toHaveClass("dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveClass("dark");
});

test("colleagues' changes show in the specified words", async ({ agency, visit }) => {
  const { path, project } = await projectWith(agency.manager, ["Seed"]);
  const [page] = [await visit(agency.user, path), await visit(agency.admin, path)];
  await expect(page.getByRole("img", { name: "Also on this page: Ada" })).toBeVisible();
  const { id } = await agency.manager.post("/tasks", { name: "Poster", project_id: project.id });
  await expect(toast(page)).toHaveText('New task "Poster" was created by another user');
  await agency.manager.delete(`/tasks/${id}`);
  await expect(toast(page)).toHaveText('"Poster" was deleted by another user');
});

test("the agency's logo stands beside its name while it is set", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/dashboard");
  const logo = menu(page).locator("img[src*=pictures]");
  const headers = { Authorization: `Bearer ${agency.admin.session.access_token}`, "Content-Type": "image/png" };
  await fetch(`${agency.url}/api/v1/workspace/logo`, { method: "PUT", headers, body: moodBoard() });
  await expect(logo).toHaveJSProperty("naturalWidth", 960);
  await agency.admin.delete("/workspace/logo");
  await expect(logo).toHaveCount(0);
});

test("a new role changes the open page, and deactivation ends it", async ({ agency, visit }) => {
  const eve = await agency.invite("Eve", "user");
  const page = await visit(eve, "/services");
  await expect(page.getByRole("link", { name: "Professional" })).toBeVisible();
  await agency.admin.patch(`/members/${eve.id}`, { role: "manager" });
  await expect(page.getByRole("button", { name: "New package" })).toBeVisible();
  await agency.admin.post(`/members/${eve.id}/deactivate`);
  await expect(page).toHaveURL("/auth");
});

test("unknown addresses and records say so, and a render error shows the error screen", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/nowhere");
  await expect(heading(page)).toHaveText("Page not found");
  await page.goto(`/clients/${crypto.randomUUID()}`);
  await expect(heading(page)).toHaveText("Client not found");
  await page.goto("/tasks?status=bogus");
  await expect(page.getByRole("main")).toContainText("This address has a filter that does not work");

  await page.route("**/api/v1/service-packages?*", (route) =>
    route.fulfill({ json: { items: [{ id: "broken" }], next_cursor: null } }),
  );
  await page.goto("/services");
  await expect(heading(page)).toHaveText("Something went wrong");
  await page.getByText("Show error details").click();
  await expect(page.locator("pre")).toContainText("Error");
  await page.unroute("**/api/v1/service-packages?*");
  await page.getByRole("button", { name: "Reload Page" }).click();
  await expect(heading(page)).toHaveText("Services");
});

test("a signed-in first load of /tasks takes at most 300 kB of gzipped JavaScript", async ({ agency, visit }) => {
  await projectWith(agency.user, ["Weighed"]);
  const page = await visit(agency.user, "/tasks");
  await expect(page.getByRole("grid")).toBeVisible();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".js")),
  );
  let bytes = 0;
  for (const script of new Set(scripts)) bytes += gzipSync(await (await fetch(script)).bytes()).length;
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(300_000);
});
