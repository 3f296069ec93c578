import { expect, test } from "./support/fixtures.ts";
import { bar } from "./support/planning.ts";
import { card, column, drag, panel, pointIn, row, toast } from "./support/screen.ts";

test("posts are moved across the change of the clocks and between channels, then published and counted", async ({
  agency,
  visit,
}) => {
  const writer = await agency.invite("Wren", "user");
  const client = await writer.post("/clients", { name: "Berliner Bäckerei", time_zone: "Europe/Berlin" });
  const add = (name, values) =>
    writer.post("/posts", { client_id: client.id, channel: "instagram", name, caption: `${name} today`, ...values });
  const other_channels = [{ channel: "x", caption: "Rye!" }];
  const rye = await add("Rye", { publish_at: "2027-03-22T08:00:00Z", other_channels });
  const buns = await add("Buns");
  const expectStored = (post, values) => expect.poll(() => writer.get(`/posts/${post.id}`)).toMatchObject(values);

  const page = await visit(writer, `/content-calendar/calendar?date=2027-03-01&client_id=${client.id}`, {
    timezoneId: "Pacific/Honolulu",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const day = (date) => page.locator(`[data-day="2027-03-${date}"]`);
  await expect(bar(page, rye)).toContainText(/9\sAM/);
  await drag(page, await pointIn(bar(page, rye)), await pointIn(day(29)));
  await expectStored(rye, { publish_at: "2027-03-29T07:00:00.000Z" });
  await expect(toast(page)).toContainText("Post updated");
  await bar(page, rye).focus();
  for (const key of ["Space", "ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expectStored(rye, { publish_at: "2027-03-23T08:00:00.000Z" });

  await page.getByRole("button", { name: "No date" }).click();
  const undated = column(page, "Posts without a date");
  await drag(page, await pointIn(undated.getByText("Buns")), await pointIn(day(30)));
  await expectStored(buns, { publish_at: "2027-03-30T07:00:00.000Z" });
  await expect(undated).toContainText("Every post has a date.");

  await day(10).click();
  await page.getByRole("dialog").getByLabel("Caption").fill("Pretzels");
  await page.getByRole("button", { name: "Create post" }).click();
  await expect(page.getByRole("button", { name: /Pretzels.* Mar 10.*9:00\sAM GMT\+1/ })).toBeVisible();

  await page.getByRole("link", { name: "By channel", exact: true }).click();
  const ryeIn = (channel) => card(column(page, channel), "Rye");
  await drag(page, await pointIn(ryeIn("X")), await pointIn(column(page, "TikTok")));
  await expectStored(rye, { channel: "instagram", other_channels: [{ channel: "tiktok", caption: "Rye!" }] });
  for (const [channel, count] of Object.entries({ Instagram: 1, TikTok: 1, X: 0 }))
    await expect(ryeIn(channel)).toHaveCount(count);

  await writer.patch(`/posts/${rye.id}`, { status: "approved" });
  await ryeIn("TikTok").click();
  await panel(page).getByRole("button", { name: "Copy caption for TikTok" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("Rye!");
  await page.getByRole("link", { name: "List", exact: true }).click();
  await page.getByRole("button", { name: "Sort and group" }).click();
  await page.getByRole("menuitemradio", { name: "Channel" }).click();
  await expect(row(page, "Rye")).toHaveCount(2);
  await expect(page.getByText("3 posts", { exact: true })).toBeVisible();
  for (const name of ["Rye", "Buns"]) await row(page, name).first().getByRole("checkbox").check();
  await page.getByRole("button", { name: "Mark as published" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Revel does not post to the networks.");
  const address = dialog.getByLabel("Address on TikTok");
  await address.fill("not one");
  await page.keyboard.press("Enter");
  await expect(address).toHaveAccessibleDescription(/Enter an address/);
  await address.fill("tiktok.com/@bakery/video/1");
  await page.keyboard.press("Enter");
  await expectStored(buns, { status: "published" });

  await row(page, "Rye").first().getByRole("button", { name: "Rye", exact: true }).click();
  await panel(page).getByRole("button", { name: "Add results" }).click();
  await dialog.getByRole("group", { name: "Results on TikTok" }).getByLabel("Views").fill("1.2K");
  await page.keyboard.press("Enter");
  await expect(column(page, "Publishing")).toContainText(/tiktok\.com\/@bakery\/video\/1Views1,200/);

  await page.goto("/analytics/content-plans?from=2027-03-01&to=2027-03-31");
  const figures = column(page, "By client").getByRole("row", { name: client.name });
  await figures.getByRole("link", { name: "2", exact: true }).click();
  await expect(
    page.getByRole("grid", { name: "Posts" }).getByRole("checkbox", { name: /^Select (?!all)/ }),
  ).toHaveCount(2);
});
