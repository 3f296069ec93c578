import { expect, test } from "./support/fixtures.ts";
import { choose, panel, projectWith, row, toast } from "./support/screen.ts";

test("a week is typed into the timesheet, logged from–to, and shown without rates", async ({
  agency: { user, manager },
  visit,
}) => {
  const client = await manager.post("/clients", { name: "Timesheet client" });
  const { project, tasks } = await projectWith(manager, ["Storyboard the teaser"], { client_id: client.id });
  await manager.post("/billing-rates", { client_id: client.id, amount: 7700, from_date: "2026-01-01" });
  await manager.post("/time-entries", {
    name: "Somebody else's",
    project_id: project.id,
    minutes: 5,
    date: "2027-01-01",
  });

  const page = await visit(user, "/time?date=2027-01-01");
  await expect(page.getByRole("heading", { name: /2026-W53/ })).toBeVisible();
  await page.getByRole("button", { name: "Add a row" }).click();
  await page.getByPlaceholder("Search…").fill("storyboard the teaser");
  await choose(page, "Storyboard the teaser");
  const cell = (day) => page.getByLabel(`Storyboard the teaser on ${day}`);
  const total = page.locator("tfoot td").last();
  for (const [day, typed] of Object.entries({ Monday: "1:30", Tuesday: "1.5", Wednesday: "soon" }))
    await cell(day).fill(typed);
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("Enter a time such as 1:30");
  await expect(cell("Wednesday")).toHaveValue("soon");
  await cell("Wednesday").fill("90m");
  await cell("Monday").fill("");
  await page.keyboard.press("Enter");
  await expect(cell("Wednesday")).toHaveValue("1:30");
  await expect
    .poll(() => user.get(`/time-entries/totals?project_id=${project.id}`))
    .toMatchObject({ count: 2, minutes: 180 });
  await expect(total).toHaveText("3:00");

  await page.getByRole("button", { name: "Log time" }).click();
  const dialog = page.getByRole("dialog", { name: "Log time" });
  await dialog.getByLabel("Spent on").click();
  await choose(page, "Storyboard the teaser");
  await dialog.getByLabel("Or from").fill("22:30");
  await dialog.getByLabel("To", { exact: true }).fill("01:15");
  await dialog.getByLabel("What was done").fill("Night shoot");
  await page.keyboard.press("Enter");
  await expect(cell("Friday")).toHaveValue("2:45");
  await expect(total).toHaveText("5:45");

  await page.getByRole("link", { name: /Storyboard the teaser/ }).click();
  await expect(page.getByRole("region", { name: "Totals" })).toHaveText("Total5h 45mBillable5h 45m");
  await page.getByRole("checkbox", { name: "Select Night shoot" }).check();
  await page.getByRole("button", { name: "Set billable" }).click();
  await choose(page, "No");
  await expect(row(page, "Night shoot")).toContainText("Not billable");
  await page.getByRole("button", { name: "Night shoot", exact: true }).click();
  await panel(page).getByRole("button", { name: "To: 01:15" }).click();
  await panel(page).getByRole("textbox", { name: "To" }).fill("11:45 pm");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("changed the duration from 2h 45m to 1h 15m");
  await expect(page.getByRole("main")).not.toContainText(/rate|77\.00|Somebody else's/i);

  // A timer that was left running asks before it counts.
  const timer = await user.post("/timer/start", { task_id: tasks["Storyboard the teaser"].id });
  await user.patch(`/time-entries/${timer.id}`, { started_at: new Date(Date.now() - 9 * 3_600_000).toISOString() });
  await expect(page.getByRole("timer")).toContainText("9:00");
  await page.getByRole("button", { name: "Stop timer" }).click();
  await page.getByRole("dialog", { name: "How long did you work?" }).getByLabel("Duration").fill("2h");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("timer")).toBeHidden();
  expect(await user.get(`/time-entries/${timer.id}`)).toMatchObject({ minutes: 120 });
});

test("from a running timer to a paid invoice", async ({ agency: { user, manager }, visit }) => {
  const client = await manager.post("/clients", { name: "Hourly client" });
  await projectWith(manager, ["Retouch the hero image"], { name: "Spring shoot", client_id: client.id });

  const worker = await visit(user, "/time");
  await worker.getByRole("button", { name: "Start a timer", exact: true }).click();
  await worker.getByPlaceholder("Search…").fill("retouch the hero");
  await choose(worker, "Retouch the hero image");
  await expect(worker.getByRole("timer")).toBeVisible();
  await worker.reload();
  await expect(worker.getByTitle("Edit or stop the timer")).toContainText("Retouch the hero image");
  await worker.getByRole("button", { name: "Stop timer" }).click();
  await toast(worker).getByRole("button", { name: "Open" }).click();
  await panel(worker)
    .getByRole("button", { name: /^Duration/ })
    .click();
  await panel(worker).getByRole("textbox", { name: "Duration" }).fill("10m");
  await worker.keyboard.press("Enter");
  await expect(panel(worker)).toContainText(/changed the duration from .* to 10m/);

  const page = await visit(manager, "/time/rates");
  const dialog = page.getByRole("dialog").first();
  await page.getByRole("button", { name: "Add billing rate" }).click();
  await dialog.getByLabel("Hourly rate").fill("90");
  await dialog.getByLabel("Client").click();
  await choose(page, "Hourly client");
  await dialog.getByRole("button", { name: "Save rate" }).click();
  await expect(toast(page)).toContainText("1 time entry was priced");

  await page.goto("/finance/invoices");
  await page.getByRole("button", { name: "New invoice" }).first().click();
  await dialog.getByLabel("Client").click();
  await choose(page, "Hourly client");
  await dialog.getByRole("button", { name: "Create draft" }).click();
  await page.getByRole("button", { name: "Add unbilled time" }).click();
  await expect(dialog).toContainText("10m · $15.00");
  await dialog.getByRole("button", { name: "Add time" }).click();
  await expect(page.getByRole("region", { name: "Lines" })).toContainText("$15.00");
  await page.getByRole("button", { name: "Add unbilled time" }).click();
  await expect(dialog).toContainText("There is no time to bill");
  await dialog.getByRole("button", { name: "Cancel" }).click();

  await page.getByRole("button", { name: "Issue invoice" }).click();
  await dialog.getByRole("button", { name: "Issue invoice" }).click();
  await expect(page.getByRole("table", { name: "Lines" })).toContainText(/Spring shoot.*0:10 h.*\$90\.00.*\$15\.00/);
  await page.getByRole("button", { name: "Record payment" }).click();
  await dialog.getByRole("button", { name: "Record payment" }).click();
  await expect(page.getByRole("main")).toContainText("Balance due$0.00");
  expect(await manager.all(`/invoices?client_id=${client.id}`)).toMatchObject([{ status: "paid", total: 1500 }]);

  await worker.reload();
  await expect(panel(worker)).toContainText("This time is billed");
  await expect(worker.getByRole("main")).not.toContainText(/invoice|90\.00/i);
});
