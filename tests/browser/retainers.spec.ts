import { addDays, addMonths } from "../../db/model/days.ts";
import { expect, test } from "./support/fixtures.ts";
import { choose, column, firstDialog, press, row, toast } from "./support/screen.ts";

/** A client, and two small monthly packages. */
async function offer({ manager }) {
  const name = `Dune ${crypto.randomUUID().slice(0, 8)}`;
  const tier = (tierName, price, quantity) =>
    manager.post("/service-packages", {
      category: name,
      name: tierName,
      price,
      deliverables: [{ kind: "post", quantity }],
      task_templates: [{ key: "post", name: "Post", team: "Content", quantity, days_from_start: 20, spacing_days: 2 }],
    });
  const { today } = (await manager.get("/me")).workspace;
  const [small, large] = [await tier("Small", 90_000, 2), await tier("Large", 150_000, 3)];
  return { name, today, small, large, client: await manager.post("/clients", { name }) };
}

test("onboarding starts a retainer, which is tailored, upgraded and ended with its client", async ({
  agency,
  visit,
}) => {
  const { manager } = agency;
  const { name, client, small, large } = await offer(agency);
  const page = await visit(manager, `/clients/${client.id}`);
  await press(page, "Onboard");
  await firstDialog(page).getByLabel("Package").selectOption(small.id);
  await firstDialog(page).getByLabel("Monthly price").fill("800");
  await press(firstDialog(page), "Onboard client");

  await press(page, "Posts: tick one off");
  await expect(column(page, "Retainer")).toContainText("1 of 2");
  await row(page, "Post 1").getByText("Medium").click();
  await choose(page, "Urgent");
  await press(toast(page), "Future months too");
  await expect(toast(page)).toContainText("Changed in future months too");

  await page.getByRole("link", { name: "Open retainer" }).click();
  await expect(column(page, "Terms")).toContainText("Small, $800.00 a month");
  await press(page, "Change terms");
  await firstDialog(page).getByLabel("Package").selectOption(large.id);
  await expect(firstDialog(page).getByRole("status")).toContainText("comes to $1,500.00 instead of $800.00");
  await press(firstDialog(page), "Change terms");
  await expect(column(page, "Projects")).toContainText("0 of 3 tasks");
  await expect(column(page, "Invoices")).toContainText("Draft invoice");
  expect((await manager.all(`/invoices?client_id=${client.id}`)).reduce((sum, { total }) => sum + total, 0)).toBe(
    150_000,
  );
  await page.getByRole("link", { name: "Tasks and owners" }).click();
  await expect(column(page, "Edited tasks")).toContainText("Post 1Urgent priority");
  await press(page, "Add task");
  await firstDialog(page).getByLabel("Name").fill("Newsletter");
  await press(firstDialog(page), "Add task");
  await expect(toast(page)).toContainText("Saved for future months");
  await press(page, "Change how many: Post");
  await firstDialog(page).getByLabel("Tasks each month").fill("5");
  await press(firstDialog(page), "Save quantity");
  await expect(column(page, "Each month's tasks")).toContainText(/6 tasks.*NewsletterAdded.*Package has 3/);
  await column(page, "Standing owners").getByLabel("Content").click();
  await choose(page, "Uma");
  await expect.poll(() => manager.all(`/tasks?client_id=${client.id}&owner_id=${agency.user.id}`)).toHaveLength(3);

  await page.getByRole("link", { name, exact: true }).click();
  await column(page, "About the client")
    .getByRole("button", { name: /^Status/ })
    .click();
  await choose(page, "Churned");
  await press(firstDialog(page), "End retainer");
  await expect(column(page, "Retainers")).toContainText("last day");
});

test("the list leads to a month that was left open, whose tasks are carried over", async ({ agency, visit }) => {
  const { manager } = agency;
  const { name, today, client, small } = await offer(agency);
  const start_date = addMonths(addDays(today, -5), -1);
  await manager.post(`/clients/${client.id}/onboard`, { package_id: small.id, start_date });
  const [retainer] = await manager.all(`/subscriptions?client_id=${client.id}`);
  await manager.post(`/subscriptions/${retainer.id}/renew`);

  const page = await visit(manager, "/finance/subscriptions");
  await column(page, "Needs attention").getByRole("button", { name: "Month left open" }).click();
  await expect(row(page, `${name} - Small`)).toContainText(/\$900\.00Month left open0\/2 posts/);
  await press(page, `${name} - Small`);
  await page.getByRole("link", { name: "Choose what to carry over" }).click();
  await page.getByRole("button", { name: /^Carry over to/ }).click();
  await expect(toast(page)).toContainText("Project completed, and 2 tasks carried over");
  await page.getByRole("link", { name: "Open retainer" }).click();
  await expect(column(page, "Projects")).toContainText("0 of 4 tasks");
  await expect(page.getByText("still open.")).toHaveCount(0);
});
