import { expect, phone, test } from "./support/fixtures.ts";
import { column, press, toast } from "./support/screen.ts";

/** A client on a retainer of two posts a month, and a template with one post a week. */
async function onRetainer(manager) {
  const name = `Bakery ${crypto.randomUUID().slice(0, 8)}`;
  const client = await manager.post("/clients", { name, time_zone: "Europe/Berlin" });
  const step = (name, done_when) => ({
    key: name,
    name,
    team: "Content",
    quantity: 2,
    days_from_start: 10,
    spacing_days: 7,
    serves: { kind: "post", done_when },
  });
  const offer = await manager.post("/service-packages", {
    category: `Instagram for ${name}`,
    name: "Two posts",
    price: 40_000,
    deliverables: [{ kind: "post", quantity: 2 }],
    task_templates: [step("Write", "approved"), step("Publish", "published")],
  });
  const slots = [{ weekday: 1, time: "09:00", channel: "instagram", format: "post", theme: "Monday tip" }];
  await manager.post("/plan-templates", { name, slots });
  return { name, client, project: await manager.post(`/clients/${client.id}/onboard`, { package_id: offer.id }) };
}

test("a template fills a month, the client asks for a change and approves, and the retainer counts the post", async ({
  agency,
  visit,
}) => {
  const { manager, url } = agency;
  const { name, client, project } = await onRetainer(manager);
  const doneTasks = async () => (await manager.all(`/tasks?project_id=${project.id}&status=done`)).length;

  const team = await visit(manager, `/projects/${project.id}/manage`);
  await expect(column(team, "Retainer")).toContainText("0 of 2");
  await team.getByRole("link", { name: /Content plan.*published/ }).click();
  await press(team, "Fill from template");
  await team.getByRole("dialog").getByLabel("Template").selectOption(name);
  await team.getByRole("button", { name: /^Fill \d+ slots$/ }).click();
  await expect(toast(team)).toContainText("slots filled");
  await team.getByRole("button", { name: "Monday tip", exact: true }).first().click();

  const caption = team.getByRole("textbox", { name: "Caption", exact: true });
  const approval = column(team, "Client approval");
  await caption.fill("Fresh rye from 7 am");
  await caption.blur();
  await press(approval, "Ask for approval");
  const link = await approval.getByLabel("Review link").inputValue();

  const guest = await visit({ url }, link, { ...phone, timezoneId: "America/New_York" });
  const post = guest.getByRole("article");
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText(`Posts for ${name}`);
  await expect(post).toContainText(/Mon,.* 9:00\sAM GMT\+[12].*Fresh rye from 7 am/);
  await expect(guest.getByText("Monday tip")).toBeHidden();
  await guest.getByLabel("Comment").fill("We open at 6");
  await press(guest, "Ask for changes");
  await expect(guest.getByLabel("Your name")).toBeFocused();
  await guest.getByLabel("Your name").fill("Ann Lee");
  await press(guest, "Ask for changes");
  await expect(post.getByRole("status")).toHaveText("Changes requested");

  await expect(approval).toContainText(/Ann Lee asked for changes.*We open at 6/);
  await press(approval, "Write to client");
  await approval.getByLabel("Message to the client").fill("Changed, thank you");
  await press(approval, "Send to client");
  await caption.fill("Fresh rye from 6 pm");
  await press(approval, "Ask for approval again");
  await expect(approval).toContainText(`waits for ${name}`);

  await guest.reload();
  await expect(post).toContainText(/from 6 pm.*Changed, thank you/);
  await guest.getByLabel("Comment").fill("Lovely");
  await caption.fill("Fresh rye from 6 am");
  await press(team, "Save and ask again");
  await expect(approval).toContainText("Version 4 waits");
  await press(guest, "Approve");
  await expect(post.getByRole("alert")).toContainText("has changed since you opened it");
  await expect(post.getByRole("figure")).toContainText("from 6 am");
  await expect(guest.getByLabel("Comment")).toHaveValue("Lovely");
  expect(await doneTasks()).toBe(0);
  await press(guest, "Approve");
  await expect(guest.getByText("All done")).toBeVisible();
  await expect(column(team, "History")).toContainText(/Ann Lee \(client\).*approved version 4: “Lovely”/);
  expect(await doneTasks()).toBe(1);

  const loaded = await guest.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((address) => /\/assets\/.*\.js$/.test(address))).toHaveLength(1);
  expect(await guest.evaluate(() => [Object.keys(localStorage), document.cookie])).toEqual([["revel-reviewer"], ""]);

  await press(column(team, "Publishing"), "Mark as published");
  await team.getByLabel("Address on Instagram").fill("https://www.instagram.com/p/rye");
  await press(team.getByRole("dialog"), "Mark as published");
  await expect.poll(doneTasks).toBe(2);
  await team.goto(`/projects/${project.id}/manage`);
  await expect(column(team, "Retainer")).toContainText("1 of 2");

  await team.goto(`/clients/${client.id}`);
  await press(team, "Revoke link");
  await press(team.getByRole("dialog"), "Revoke link");
  await expect(column(team, "Post approval")).toContainText("has no review link");
  await guest.reload();
  await expect(guest.getByRole("main")).toContainText(/This link is not valid.*Ask whoever sent it for a new link/);
});
