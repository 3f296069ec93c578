import { expect, test } from "./support/fixtures.ts";
import { choose, panel, toast } from "./support/screen.ts";
import { navigatorOf } from "./support/walk.ts";

test("each entry of the New menu makes its record, and a toast tells how every change went", async ({
  agency: { manager },
  visit,
}) => {
  const name = `Menu ${crypto.randomUUID().slice(0, 8)}`;
  const page = await visit(manager, "/dashboard#access_token=half");
  await expect(toast(page)).toHaveText("No session defined in URL");
  const open = navigatorOf(page);
  const dialog = page.getByRole("dialog").first();
  const press = (label, scope = page) => scope.getByRole("button", { name: label, exact: true }).click();
  const stored = async (path) => (await manager.all(`${path}?q=${name}`))[0];

  /** Does it once while the server refuses, and leaves the second try to the caller. */
  const refused = async (path, act, words) => {
    const address = (url) => url.pathname.startsWith(`/api/v1${path}`);
    const isRead = words.includes("load");
    await page.route(address, (route) =>
      (route.request().method() === "GET") === isRead
        ? route.fulfill({ status: 429, json: { detail: "Wait a little." } })
        : route.fallback(),
    );
    await act();
    await expect(toast(page)).toContainText(words);
    await page.unroute(address);
  };
  const begin = async (entry, label?) => {
    await press("New");
    await page.getByRole("menuitem", { name: entry, exact: true }).click();
    if (label) await dialog.getByLabel(label, { exact: true }).fill(name);
  };
  const finish = async (button, words) => {
    await press(button, dialog);
    await expect(toast(page)).toContainText(words);
  };
  const pickClient = async () => {
    await dialog.getByLabel("Client", { exact: true }).click();
    await page.getByRole("textbox", { name: "Search clients" }).fill(name);
    await choose(page, name);
  };
  const remove = async (label, scope = page) => {
    await press("More actions", scope);
    await choose(page, `Delete ${label}`);
  };

  await begin("New Client", "Name");
  await finish("Create client", "Client created successfully");
  await begin("New Project", "Name");
  await refused("/projects", () => press("Create project"), "ErrorFailed to create project");
  await finish("Create project", "Project created successfully");
  await begin("New Task", "Name");
  await finish("Create task", "Task created successfully");
  await begin("New Content Plan", "Title");
  await pickClient();
  await finish("Create content plan", "Content Plan Created");
  await begin("New Report");
  await pickClient();
  await finish("Create report", "Report created successfully");
  const [client, project, task, plan] = await Promise.all(
    ["/clients", "/projects", "/tasks", "/content-plans"].map(stored),
  );
  expect([project.name, task.name, plan.client_id]).toEqual([name, name, client.id]);
  expect(await manager.all(`/reports?client_id=${client.id}`)).toHaveLength(1);

  const raisePriority = async () => {
    await panel(page)
      .getByRole("button", { name: /^Priority/ })
      .click();
    await choose(page, "Urgent");
  };
  await open(`/content-plans?open=${plan.id}`);
  await raisePriority();
  await expect(toast(page)).toContainText("Content Plan Updated");
  await open(`/projects?open=${project.id}`);
  await refused("/projects", raisePriority, "ErrorFailed to update project");
  await refused("/projects", () => remove("project", panel(page)), "ErrorFailed to delete project");
  await open(`/projects?open=${project.id}`);
  await remove("project", panel(page));
  await expect(toast(page)).toContainText("Project deleted successfully");

  const packages = "/service-packages";
  await refused(packages, () => open("/services"), "Failed to load service packages");
  await press("Retry", page.getByRole("main"));
  await press("Edit Standard");
  await dialog.getByLabel("Name", { exact: true }).fill(name);
  await refused(packages, () => press("Save package"), "Failed to update service packages");
  await press("Cancel");
  await press("Copy Standard");
  await refused(packages, () => press("Create package"), "Failed to create service packages");
  await press("Cancel");
  const card = page.getByRole("article", { name: "Standard", exact: true });
  await refused(packages, () => remove("service package", card), "Failed to delete service packages");
});
