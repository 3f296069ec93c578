import { expect, test } from "./support/fixtures.ts";
import { choose, toast } from "./support/screen.ts";

/** Hands the page a picture that it draws itself, as a drop or a paste would. */
function give(page, type, color) {
  return page.evaluate(
    async ([type, color]) => {
      const canvas = new OffscreenCanvas(1080, 1350);
      Object.assign(canvas.getContext("2d"), { fillStyle: color }).fillRect(0, 0, 1080, 1350);
      const data = new DataTransfer();
      data.items.add(new File([await canvas.convertToBlob()], `${color}.png`, { type: "image/png" }));
      dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data }),
      );
    },
    [type, color],
  );
}

test("a post is written for two channels, with media and a time, and no typing is lost", async ({ agency, visit }) => {
  const { user, manager } = agency;
  const client = await user.post("/clients", { name: "Berlin Bakery", time_zone: "Europe/Berlin" });
  const { id } = await user.post("/posts", { client_id: client.id, channel: "instagram" });
  const stored = () => user.get(`/posts/${id}`);
  const page = await visit(user, `/content-calendar/posts/${id}`, { timezoneId: "America/Los_Angeles" });
  const caption = page.getByRole("textbox", { name: "Caption", exact: true });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await caption.fill("Fresh rye");
  await expect(page.getByRole("figure", { name: "Instagram preview" })).toContainText("Berlin Bakery Fresh rye");
  await expect(page.getByText("Drop or paste files here")).toBeVisible();
  await give(page, "drop", "teal");
  await expect(page.getByRole("button", { name: "Image 1", exact: true })).toBeVisible();
  await give(page, "paste", "gold");
  await press("Image 2");
  await page.getByLabel("Alt text of image 2").fill("A loaf");
  await press("Move earlier");
  await expect(page.getByRole("button", { name: "Image 1 · ALT" }).locator("img")).toHaveJSProperty(
    "naturalHeight",
    480,
  );

  await press("Channels");
  await choose(page, "Add X");
  await caption.fill("桜".repeat(141));
  await expect(page.getByText("The caption is 2 characters over X's limit of 280.")).toBeVisible();
  await expect(page.locator("mark")).toHaveText("桜");
  await page.getByRole("tab", { name: "Instagram" }).click();
  await expect.poll(stored).toMatchObject({
    version: 2,
    caption: "Fresh rye",
    other_channels: [{ channel: "x", caption: "桜".repeat(141) }],
    media: [{ alt: "A loaf" }, { alt: "" }],
  });

  await page.getByRole("button", { name: /^Publish time/ }).click();
  await page.getByLabel("Date").fill("2027-03-29");
  await press("Set time");
  await expect.poll(stored).toMatchObject({ publish_at: "2027-03-29T07:00:00.000Z" });
  await expect(page.getByRole("definition").filter({ hasText: "Europe/Berlin" })).toContainText("9:00 AM");

  // What cannot be saved outlasts a reload, and then meets a colleague's text.
  await page.route("**/autosave", (route) => route.abort());
  await caption.fill("Fresh rye, mine");
  await caption.blur();
  await expect(page.getByText("kept in this browser")).toBeVisible();
  await manager.patch(`/posts/${id}`, { caption: "Fresh rye, theirs" });
  await page.unrouteAll();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByRole("figure", { name: "Theirs" })).toContainText("Fresh rye, theirs");
  await expect(page.getByRole("figure", { name: "Yours" })).toContainText("Fresh rye, mine");
  await press("Keep mine");
  await expect.poll(stored).toMatchObject({ caption: "Fresh rye, mine", version: 4 });

  await manager.patch(`/posts/${id}`, { status: "approved" });
  await expect(page.getByText("Version 4 is approved")).toBeVisible();
  await caption.fill("Fresh spelt, mine");
  await caption.blur();
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  await press("Save and ask again");
  await expect.poll(stored).toMatchObject({ status: "awaiting_approval", version: 5 });

  await press("Version 5");
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes.locator("del, ins")).toHaveText(["rye", "spelt"]);
  await page.getByRole("dialog").getByRole("button", { name: "Version 3" }).click();
  await press("Restore version 3 and ask again");
  await expect(toast(page)).toContainText("Version 3 restored");
  await expect(caption).toHaveValue("Fresh rye, theirs");
  await expect(page.getByRole("region", { name: "History" })).toContainText("added 2 images");
});
