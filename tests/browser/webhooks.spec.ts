import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, test } from "./support/fixtures.ts";
import { choose, toast } from "./support/screen.ts";

test("an admin tests a webhook, edits it, replaces its secret and deletes it", async ({ agency, visit }) => {
  const origin = `http://127.0.0.1:${agency.outsidePort}`;
  const { id, secret } = await agency.admin.post("/webhooks", { name: "Ledger", url: `${origin}/first` });
  const paths = [];
  await using receiver = createServer(async (request, response) => {
    paths.push(request.url);
    try {
      new Webhook(secret).verify(await text(request), request.headers);
      response.writeHead(204, { Connection: "close" }).end();
    } catch {
      response.writeHead(401, { Connection: "close" }).end();
    }
  });
  await once(receiver.listen(agency.outsidePort, "127.0.0.1"), "listening");

  const page = await visit(agency.admin, "/automation?view=webhooks");
  const item = page.getByRole("listitem").filter({ hasText: "Ledger" });
  const act = async (action) => {
    await page.getByRole("button", { name: "More actions for Ledger" }).click();
    await choose(page, action);
  };
  await item.getByRole("button", { name: "Send test" }).click();
  await expect(item).toContainText("Delivered.");

  await act("Edit webhook");
  await page.getByLabel("Address").fill(`${origin}/second`);
  await page.getByRole("button", { name: "Save webhook" }).click();
  await expect(item).toContainText("/second");
  await act("Replace secret");
  await page.getByRole("button", { name: "Replace secret" }).click();
  await expect(page.getByRole("dialog", { name: "Ledger", exact: true })).toContainText("Signing secret");
  await page.keyboard.press("Escape");
  await item.getByRole("button", { name: "Send test" }).click();
  await expect(item).toContainText(/Not delivered.*401/);
  expect(paths).toEqual(["/first", "/second"]);

  await act("Delete webhook");
  await page.getByRole("button", { name: "Delete webhook" }).click();
  await expect(toast(page)).toContainText("Webhook deleted");
  expect((await agency.admin.get("/webhooks")).items.map((webhook) => webhook.id)).not.toContain(id);
});
