import { expect, test } from "./support/fixtures.ts";
import { bar } from "./support/planning.ts";
import { choose, drag, panel, pointIn, toast } from "./support/screen.ts";

test("a meeting is made in a slot, moved across the change to summer time, and subscribed to", async ({
  agency,
  visit,
}) => {
  const seller = await agency.invite("Selma", "user");
  await seller.patch("/me", { time_zone: "Europe/Berlin" });
  const page = await visit(seller, "/business-development/activities?view=week&date=2027-03-23", {
    timezoneId: "America/Los_Angeles",
  });
  await expect(page.getByText("Times in Europe/Berlin")).toBeVisible();
  const hoursOf = (day) => page.locator(`[data-hours="${day}"]`);
  const at = (day, hour) => pointIn(hoursOf(day), hour / 24);

  const slot = await at("2027-03-23", 9.2);
  await page.mouse.click(slot.x, slot.y);
  const dialog = page.getByRole("dialog", { name: "New activity" });
  await dialog.getByLabel("Title").fill("Spring pitch");
  await dialog.getByRole("button", { name: "Switch on" }).click();
  await expect(dialog.getByText("you will get no reminder")).toBeHidden();
  expect((await seller.get("/notification-settings")).meetings).toBe(true);
  await dialog.getByLabel("Time").click();
  await page.getByLabel("Length").fill("1h");
  await page.keyboard.press("Enter");
  await dialog.getByLabel("Attendees").click();
  await choose(page, "Selma");
  await page.getByRole("button", { name: "Set attendees" }).click();
  await dialog.getByRole("button", { name: "Create activity" }).click();
  await expect(dialog).toBeHidden();
  const [pitch] = await seller.all(`/activities?owner_id=${seller.id}`);
  expect(pitch).toMatchObject({ reminder_minutes: 15, attendee_ids: [seller.id] });
  const expectTimes = async (start, end) => {
    const stored = async () => {
      const { starts_at, ends_at } = await seller.get(`/activities/${pitch.id}`);
      return [starts_at.slice(5, 16), ends_at.slice(11, 16)];
    };
    await expect.poll(stored).toEqual([start, end]);
  };
  await expectTimes("03-23T08:00", "09:00");

  const block = bar(page, pitch);
  await drag(page, await pointIn(block), await at("2027-03-25", 11));
  await expectTimes("03-25T09:30", "10:30");
  await expect(hoursOf("2027-03-25")).toContainText("Spring pitch");
  await block.focus();
  for (const key of ["Space", "ArrowLeft", "ArrowUp", "Shift+ArrowDown", "Space"]) await page.keyboard.press(key);
  await expectTimes("03-24T09:15", "10:30");
  await expect(block).toBeFocused();

  await page.getByRole("link", { name: "Month" }).click();
  const cell = page.locator('[data-day="2027-03-30"]');
  await expect(cell).toBeVisible();
  await drag(page, await pointIn(block), await pointIn(cell));
  await expectTimes("03-30T08:15", "09:30");
  await expect(block).toHaveAccessibleName(/Mar 30, 2027, 10:15\sAM/);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expectTimes("03-24T09:15", "10:30");

  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole("button", { name: "Move Spring pitch to…" }).click();
  await page.getByLabel("Date").fill("2027-03-31");
  await page.getByRole("checkbox", { name: "All day" }).check();
  await page.getByRole("button", { name: "Set time" }).click();
  await page
    .getByRole("region", { name: "Wednesday, Mar 31" })
    .getByRole("button", { name: /All day/ })
    .click();
  await panel(page).getByRole("button", { name: "Mark as done" }).click();
  await expect(panel(page).getByRole("button", { name: "Status: Done" })).toBeVisible();
  await panel(page).getByRole("button", { name: "Close panel" }).click();

  await page.getByRole("link", { name: "Calendar feed" }).click();
  await page.getByRole("button", { name: "Create feed" }).click();
  const address = await page.getByLabel("Feed address").inputValue();
  expect(await (await fetch(address)).text()).toContain("DTSTART;VALUE=DATE:20270331");
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("button", { name: "Revoke address" }).click();
  await expect(page.getByText("You have no feed")).toBeVisible();
  expect((await fetch(address)).status).toBe(404);
});
