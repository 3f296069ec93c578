import { readFileSync } from "node:fs";
import { dialog, enter, expect, group, tab, test } from "../support/accounts.ts";
import { press, toast } from "../support/screen.ts";

test("settings take effect, and the audit log filters, pages and exports them", async ({ workspace, visit }) => {
  const { admin } = workspace;
  const page = await visit(admin, "/settings");
  await page.getByLabel("Dates and numbers").selectOption("de-DE");
  await page.getByLabel("The week starts on").selectOption("Sunday");
  await press(page, "Save settings");
  await expect(toast(page)).toHaveText("Settings saved");

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.getByRole("img", { name: "Current logo" })).toHaveJSProperty("naturalWidth", 512);

  await tab(page, "Working days");
  await enter(page, { Date: "2031-05-01", Name: "May Day" });
  await expect(group(page, "Holidays")).toContainText("Donnerstag, 1. Mai 2031");
  await expect(toast(page)).toContainText("Holiday saved");
  const { skip_days_off } = await admin.get("/workspace");
  await page.getByRole("switch").click();
  await press(page, "Remove May Day");
  await expect(toast(page)).toContainText("Holiday removed");
  await press(toast(page), "Undo");
  await expect
    .poll(() => admin.get("/workspace"))
    .toMatchObject({ week_start: 0, skip_days_off: !skip_days_off, holidays: [{ name: "May Day" }] });

  await tab(page, "Mail");
  await page.getByLabel("Send through").selectOption("Resend");
  await enter(page, { "Resend API key": "re_secret", "Sender address": "revel@agency.example" });
  await expect(group(page, "Test")).toContainText("revel@agency.example");
  await press(page, "Send test message");
  await workspace.carriedTo(admin.email, "Mail from Revel reaches you.");
  await tab(page, "Sign-in");
  await press(page, "Set up Twilio");
  await enter(page, { "Account SID": `AC${"0".repeat(32)}`, Sender: "+15005550006" });
  await expect(page.getByLabel("Auth token")).toHaveAccessibleDescription("This is required.");
  await enter(page, { "Auth token": "twilio-secret" });
  await press(page, "Turn off Twilio");
  await press(dialog(page), "Turn off");
  await expect(group(page, "Text messages")).toContainText("Not set up");
  await press(page, "Rotate key");
  await press(dialog(page), "Rotate key");
  await expect(toast(page)).toHaveText("Signing key rotated");

  const { id } = await admin.post("/clients", { name: "Audited" });
  const { id: package_id } = (await admin.all("/service-packages")).find(({ task_count }) => task_count === 63);
  await admin.post(`/clients/${id}/onboard`, { package_id });
  await tab(page, "Audit log");
  const events = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  await expect(events).toHaveCount(50);
  await page.getByRole("button", { name: "Load more" }).scrollIntoViewIfNeeded();
  await expect(events.nth(50)).toBeAttached();
  await page.getByLabel("Kind").selectOption("Settings");
  await page.getByLabel("Action").selectOption("Rotated");
  await page.reload();
  await expect(events).toHaveText([/Ada.*Rotated/]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export as CSV")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toEqual([expect.stringContaining("actor_name"), expect.stringContaining("rotated")]);
  await page.getByLabel("Until").fill("2001-01-01");
  await expect(page.getByText("No events match")).toBeVisible();
  await admin.patch("/workspace", { locale: "en-US" });
  await admin.patch("/settings/mail", { provider: "cloudflare", from: null });
});
