import { expect, test } from "./support/fixtures.ts";
import { projectWith, toast } from "./support/screen.ts";

const bell = (page) => page.getByRole("banner").getByRole("link", { name: /^Notifications/ });
const rows = (page) => page.getByRole("list", { name: "Notifications" }).getByRole("listitem");

test("notifications arrive live, and are read, deleted and restored in the specified words", async ({
  agency,
  visit,
}) => {
  const nia = await agency.invite("Nia", "user");
  const page = await visit(nia, "/notifications");
  await expect(page.getByText("No notifications")).toBeVisible();
  const { tasks } = await projectWith(agency.manager, [{ name: "Menu card", owner_id: nia.id }]);
  await agency.manager.post(`/tasks/${tasks["Menu card"].id}/comments`, { text: "@Nia by **Friday**?" });
  await page.getByRole("button", { name: "Note to self" }).click();
  await page.getByLabel("Title").fill("Call the printer");
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveText([
    /Call the printer/,
    /Mia mentioned you on "Menu card"@Nia by Friday\?Team/,
    /Menu card.*Tasks/,
  ]);
  await expect(bell(page)).toHaveText("3");

  await rows(page).first().getByRole("button", { name: "Delete notification" }).click();
  await expect(toast(page)).toContainText("Notification deleted");
  await expect(rows(page)).toHaveCount(2);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(rows(page)).toHaveCount(3);

  await page.getByRole("link", { name: /mentioned you/ }).click();
  await expect(page).toHaveURL(`/tasks?open=${tasks["Menu card"].id}`);
  await expect(bell(page)).toHaveAccessibleName("Notifications, 2 unread");
  await bell(page).click();
  await page.getByRole("link", { name: "Unread", exact: true }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Mark all as read" }).click();
  await expect(toast(page)).toHaveText("All notifications marked as read");
  await expect(page.getByText("You are all caught up")).toBeVisible();
  await expect(bell(page)).toHaveText("");
});

test("each refused action says so, and leaves the notification as it was", async ({ agency, visit }) => {
  const noa = await agency.invite("Noa", "user");
  await noa.post("/notifications", { title: "Still here" });
  const page = await visit(noa, "/notifications");
  await expect(rows(page)).toHaveCount(1);
  await page.route("**/api/v1/notifications**", (route) =>
    route.fulfill({ status: 429, json: { detail: "Wait a little." } }),
  );
  for (const [name, failure] of [
    ["Mark as read", "Failed to mark notification as read"],
    ["Mark all as read", "Failed to mark all notifications as read"],
    ["Delete notification", "Failed to delete notification"],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(toast(page)).toHaveText(`${failure}Wait a little.`);
    await expect(rows(page).getByRole("img", { name: "Unread" })).toBeVisible();
  }
  await page.getByRole("link", { name: "Unread", exact: true }).click();
  await expect(toast(page)).toContainText("Failed to fetch notifications");
  await page.getByRole("button", { name: "Note to self" }).click();
  await page.getByLabel("Title").fill("Kept");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("Failed to create notification");
  await expect(page.getByLabel("Title")).toHaveValue("Kept");
});

test("the settings are stored, and colleagues' toasts obey them", async ({ agency, visit }) => {
  const ned = await agency.invite("Ned", "user");
  const { tasks } = await projectWith(agency.manager, ["Other"]);
  const followed = `/tasks/${(await ned.post("/tasks", { name: "Followed" })).id}`;
  const other = `/tasks/${tasks.Other.id}`;
  const page = await visit(ned, "/notifications");
  await visit(agency.admin, "/notifications");
  await expect(page.getByRole("img", { name: "Also on this page: Ada" })).toBeVisible();
  await page.evaluate(() => {
    window.toasts = new Set();
    const gather = () =>
      document
        .querySelectorAll("[data-sonner-toast]")
        .forEach((element) => void window.toasts.add(element.textContent));
    new MutationObserver(gather).observe(document.body, { childList: true, subtree: true });
  });
  const toasts = () => page.evaluate(() => [...window.toasts]);

  await agency.manager.patch(other, { priority: "high" });
  await agency.manager.post(`${followed}/follow`);
  await agency.manager.patch(followed, { status: "review" });
  const expected = ['"Followed" was moved to Review by another user'];
  await expect.poll(toasts).toEqual(expected);

  await page.getByRole("button", { name: "Notification settings" }).click();
  for (const [name, checked] of Object.entries({
    Email: true,
    Tasks: true,
    Meetings: false,
    Team: true,
    System: false,
  }))
    await expect(page.getByRole("switch", { name })).toBeChecked({ checked });
  const chooseToasts = (label) =>
    Promise.all([
      page
        .waitForResponse((response) => response.request().postData()?.includes("change_toasts"))
        .then((response) => response.finished()),
      page.getByLabel("Pop-ups for colleagues' changes").selectOption({ label }),
    ]);
  await page.getByRole("switch", { name: "Email" }).click();
  await chooseToasts("None");
  expect(await ned.get("/notification-settings")).toMatchObject({ email: false, change_toasts: "muted" });
  await agency.manager.post(`${followed}/comments`, { text: "Quietly" });
  await expect(page.locator("main")).toContainText("Quietly");

  await chooseToasts("All changes");
  await agency.manager.patch(other, { priority: "low" });
  await expect.poll(toasts).toEqual([...expected, '"Other" was updated by another user']);
});
