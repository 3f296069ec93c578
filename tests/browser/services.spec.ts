import { addDays } from "../../db/model/days.ts";
import { expect, test } from "./support/fixtures.ts";
import { choose, panel, toast } from "./support/screen.ts";

test("a manager creates, edits, copies and deletes a package", async ({ agency, visit }) => {
  const page = await visit(agency.manager, "/services");
  const dialog = page.getByRole("dialog");
  const stored = async () => agency.manager.all("/service-packages?category=Newsletters");
  await page.getByRole("button", { name: "New package" }).click();
  await dialog.getByLabel("Name", { exact: true }).fill("Weekly");
  await dialog.getByLabel("Service").fill("Newsletters");
  await dialog.getByLabel("Price").fill("450");
  await dialog.getByLabel("Features").fill("Copy\nDesign");
  await dialog.getByRole("button", { name: "Add deliverable" }).click();
  await dialog.getByLabel("Quantity of deliverable 1").fill("4");
  await dialog.getByRole("button", { name: "Add template" }).click();
  const template = dialog.getByRole("group", { name: "Template 1" });
  await template.getByLabel("Quantity").fill("4");
  await template.getByLabel("Days between").fill("7");
  await expect(dialog).toContainText("Onboarding makes 4 tasks");
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(template.getByRole("alert")).toHaveText("Enter a name.");
  await template.getByLabel("Task name").fill("Write issue");
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(toast(page)).toContainText("Service package created successfully");

  const service = page.getByRole("region", { name: "Newsletters" });
  await expect(service).toContainText(/rule: has not run yet.*Weekly.*\$450\.00.*CopyDesign4 posts4 tasks/);
  const [{ task_templates }] = await stored();

  await service.getByRole("button", { name: "Edit Weekly" }).click();
  await template.getByLabel("Team").selectOption("Design");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Keep editing" }).click();
  await dialog.getByRole("button", { name: "Save package" }).click();
  await expect(toast(page)).toContainText("Service package updated successfully");
  expect((await stored())[0].task_templates).toEqual([{ ...task_templates[0], team: "Design" }]);

  await service.getByRole("button", { name: "Copy Weekly" }).click();
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(service.getByRole("heading", { level: 3 })).toHaveText(["Weekly", "Weekly (copy)"]);
  await service
    .getByRole("article", { name: "Weekly", exact: true })
    .getByRole("button", { name: "More actions" })
    .click();
  await choose(page, "Delete service package");
  await expect(toast(page)).toContainText("Service package deleted successfully");
  expect(await stored()).toMatchObject([{ name: "Weekly (copy)", task_count: 4, price: 45_000 }]);
});

test("a user reads packages, and is offered nothing that the server would refuse", async ({ agency, visit }) => {
  await agency.user.post("/clients", { name: "Waiting" });
  const page = await visit(agency.user, "/services");
  await page.getByRole("link", { name: "Professional" }).click();
  await expect(page.getByRole("region", { name: "Task templates" })).toContainText("Monthly report");
  await expect(page.getByRole("button", { name: /New package|^Edit|^Copy/ })).toHaveCount(0);
  await page.goto("/clients/onboarding");
  await expect(page.getByRole("button", { name: "Waiting", exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Onboard", exact: true })).toHaveCount(0);
});

test("templates get estimates, subtasks and dependencies, and onboarding previews and shares their tasks", async ({
  agency,
  visit,
}) => {
  const { manager, admin } = agency;
  const task_templates = [
    { name: "Record", team: "Video" },
    { name: "Master", team: "Development", days_from_start: 5 },
  ];
  const { id } = await manager.post("/service-packages", { name: "Pilot", category: "Podcasts", task_templates });
  const page = await visit(manager, `/services?open=${id}`);
  const template = (number) => page.getByRole("group", { name: `Template ${number}` });
  const toggleDependency = async (number, name) => {
    await template(number).getByLabel("Depends on").click();
    await choose(page, name);
    await page.keyboard.press("Escape");
  };
  const save = () => page.getByRole("button", { name: "Save package" }).click();
  await panel(page).getByRole("button", { name: "Edit Pilot" }).click();
  await template(1).getByLabel("Estimate").fill("soon");
  await template(1).getByLabel("Subtasks").fill("Book the studio\n\nCheck the sound");
  await toggleDependency(1, "Master");
  await toggleDependency(2, "Record");
  await save();
  await expect(template(1).getByRole("alert")).toContainText("such as 1h 30m");
  await template(1).getByLabel("Estimate").fill("150m");
  await save();
  await expect(template(2).getByRole("alert")).toContainText('"Master" → "Record" → "Master"');
  await toggleDependency(1, "Master");
  await save();
  await expect(page.getByRole("region", { name: "Task templates" }).getByRole("listitem")).toHaveText([
    /Record.*2h 30mSubtasks: Book the studio, Check the sound$/,
    /Master.*After: Record$/,
  ]);

  const vic = await agency.invite("Vic", "user", { team: "Video" });
  const client = await manager.post("/clients", { name: "Listeners" });
  const { today, holidays, skip_days_off } = (await admin.get("/me")).workspace;
  await admin.patch("/workspace", {
    skip_days_off: true,
    holidays: [0, 30].map((days) => ({ date: addDays(today, days), name: "Closed" })),
  });
  try {
    await page.goto(`/clients/${client.id}`);
    await page.getByRole("button", { name: "Onboard", exact: true }).click();
    await page.getByLabel("Package").selectOption({ label: "Podcasts · Pilot" });
    await page.getByLabel("Share the tasks by load").check();
    const preview = page.getByRole("region", { name: "What this makes" });
    await expect(preview).toContainText(/2 taskswith 2 subtasks.*2h 30m.*Nobody is in Development/);
    const previewed = await preview.textContent();
    await page.getByRole("button", { name: "Onboard client" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Listeners - Pilot");

    const [project] = await manager.all(`/projects?client_id=${client.id}`);
    const tasks = await manager.all(`/tasks?client_id=${client.id}&sort=due_date`);
    expect(tasks).toMatchObject([
      { owner_id: vic.id, subtask_count: 2 },
      { owner_id: null, is_blocked: true },
    ]);
    const short = (day) =>
      new Date(day).toLocaleDateString("en-US", { month: "short", day: "numeric", timeZone: "UTC" });
    expect(tasks[0].due_date).not.toBe(today);
    for (const { due_date, name } of tasks) expect(previewed).toContain(short(due_date) + name);
    expect(previewed).toContain(`to ${short(project.end_date)},`);
  } finally {
    await admin.patch("/workspace", { holidays, skip_days_off });
  }
});
