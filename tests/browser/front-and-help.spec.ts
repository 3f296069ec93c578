import { expect, phone, test } from "./support/fixtures.ts";
import { column } from "./support/screen.ts";
import { faultsOf } from "./support/walk.ts";

test("a visitor sees the front page with its pictures, and a member goes on to the guide", async ({
  agency,
  visit,
}) => {
  const front = await visit({ url: agency.manager.url }, "/", { ...phone, theme: "dark" });
  await expect(front.locator("h1")).toContainText("marketing agency");
  expect(await faultsOf(front, ["/"])).toEqual([]);
  await expect(front.locator("picture img")).toHaveCount(5);
  for (const picture of await front.locator("picture img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate((img) => img.naturalWidth && img.currentSrc)).toMatch(/dark-phone/);
  }
  await front.getByRole("link", { name: "Sign in" }).first().click();
  await expect(front.getByLabel("Password")).toBeVisible();

  const page = await visit(agency.manager, "/");
  await expect(page).toHaveURL(/dashboard/);
  await page.getByRole("link", { name: "Help" }).click();
  await page.getByLabel("Search the guide").fill("how do I save work as a template?");
  await column(page, "Search results").getByRole("link").first().click();
  await expect(page).toHaveURL(/help\/templates#saving-work-as-a-template/);
  await expect(page.getByRole("heading", { name: "Saving work as a template" })).toBeInViewport();
  await page.getByRole("article").getByRole("link", { name: "content plan" }).click();
  await expect(page.locator("h1")).toHaveText("Content plans");
  expect(await faultsOf(page, ["/help/tasks", "/help/shortcuts"])).toEqual([]);
  await expect(page.getByRole("article")).toContainText("Search, or run a command");
});
