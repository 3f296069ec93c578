import { readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { expect, phone, test } from "./support/fixtures.ts";
import { choose, toast } from "./support/screen.ts";
import { faultsOf } from "./support/walk.ts";

test("a report is filled in and sent, and the client reads it on a phone until it is withdrawn", async ({
  agency,
  visit,
}) => {
  const { manager, server, url } = agency;
  const client = await manager.post("/clients", {
    name: "Aardvark Bakery",
    status: "active",
    email: "bo@aardvark.example",
  });
  const post = await manager.post("/posts", { client_id: client.id, channel: "instagram", caption: "Rye is back" });
  await manager.post(`/posts/${post.id}/publish`, {
    publications: [{ channel: "instagram", results: { reach: 4321 } }],
  });

  const page = await visit(manager, "/reports?filter=monthly");
  await expect(page.getByRole("navigation", { name: "Main" }).locator("[aria-current=page]")).toHaveText(
    "Monthly Reports by Client",
  );
  await page
    .getByRole("button", { name: /report for Aardvark Bakery/ })
    .first()
    .click();
  const paper = page.getByRole("article", { name: "Report" });
  await expect(paper).toContainText("Rye is back");

  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Enter figures" }).click();
  const file = { name: "insights.csv", mimeType: "text/csv", buffer: Buffer.from("Follower;Reichweite\n2.480;9.150") };
  await dialog.locator("input[type=file]").setInputFiles(file);
  await dialog.getByRole("button", { name: "Instagram" }).click();
  await expect(dialog.getByLabel("Instagram reach")).toHaveValue("9150");
  await dialog.getByLabel("TikTok views").fill("many");
  await dialog.getByRole("button", { name: "Save figures" }).click();
  await expect(dialog.getByRole("alert")).toHaveText("Enter a whole number.");
  await dialog.getByLabel("TikTok views").fill("1.2K");
  await dialog.getByRole("button", { name: "Save figures" }).click();
  await expect(paper).toContainText(/2,480.*9,150.*1,200/);

  await page.getByRole("button", { name: "Draft with AI" }).click();
  await expect(dialog.getByLabel("The month's facts")).toHaveValue(/Reach of posts: 4,321/);
  await dialog.getByRole("button", { name: "Get prompt" }).click();
  await dialog
    .getByRole("textbox", { name: /reply/i })
    .fill('{"commentary": "Rye reached 4,321 people.", "next_steps": "Spelt."}');
  await dialog.getByRole("button", { name: /Check/ }).click();
  await dialog.getByRole("button", { name: "Add to report" }).click();
  await expect(paper).toContainText("Rye reached 4,321 people.");

  await page.getByRole("button", { name: /^Status/ }).click();
  await choose(page, "Sent");
  await page.getByRole("dialog", { name: /^Send/ }).getByRole("button", { name: "Send report" }).click();
  await expect(toast(page)).toContainText("on its way");
  const mail = () => server.output.slice(server.output.indexOf("To: bo@aardvark.example"));
  await expect.poll(mail).toContain("Attachment:");
  const attached = readFileSync(/Attachment: (.+)/.exec(mail())[1]);
  expect((await extractText(new Uint8Array(attached), { mergePages: true })).text).toContain(
    "Rye reached 4,321 people.",
  );

  const [link] = /\/report\/\w+/.exec(mail());
  const theirs = await visit({ url }, link, phone);
  await expect(theirs.getByRole("heading", { level: 1 })).toHaveText("Aardvark Bakery");
  await expect(theirs.getByRole("article")).toContainText("Spelt.");
  expect(await faultsOf(theirs, [link])).toEqual([]);

  await page.getByRole("button", { name: "Withdraw report" }).click();
  await dialog.getByRole("button", { name: "Withdraw report" }).click();
  await expect(page.getByRole("button", { name: "Enter figures" })).toBeVisible();
  await theirs.reload();
  await expect(theirs.getByRole("heading", { level: 1 })).toHaveText("This link is not valid");
});
