import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { prepareDataFolder } from "../../scripts/lib/local-config.ts";
import { freePort, untilHealthy } from "../../scripts/lib/ports.ts";
import { buildWeb } from "../../scripts/lib/web-build.ts";
import { spawnWrangler, stopWrangler } from "../../scripts/lib/wrangler.ts";
import { expect, test } from "./support/fixtures.ts";
import { card, cardNames, column, drag, pointIn, toast } from "./support/screen.ts";
import { password, scratchFolder } from "./support/server.ts";

/** Gathers the text of every toast that the page shows from now on. */
async function recordToasts(page) {
  await page.evaluate(() => {
    window.toasts = new Set();
    const gather = () =>
      document.querySelectorAll("[data-sonner-toast]").forEach((element) => void window.toasts.add(element));
    new MutationObserver(gather).observe(document.body, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => [...window.toasts].map((element) => element.textContent));
}

/** Two people, from an empty workspace to a moved card, by the screens alone. */
async function doTheJob(visit, url, firstPage = "/") {
  const ada = await visit({ url }, firstPage);
  // An address with a claim token leads past the front page.
  if (firstPage === "/") await ada.getByRole("link", { name: "Set up Revel" }).first().click();
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByLabel("Email").fill("ada@example.com");
  await ada.getByLabel("Password").fill(password);
  await ada.keyboard.press("Enter");
  await ada.getByLabel("Time zone").selectOption("Europe/Berlin");
  await ada.getByLabel("Currency").selectOption("EUR");
  await ada.getByRole("button", { name: "Save settings" }).click();
  await expect(toast(ada)).toHaveText("Settings saved");

  await ada.getByRole("link", { name: "Invite your team" }).click();
  await ada.getByRole("button", { name: "Invite member" }).click();
  await ada.getByRole("dialog").getByLabel("Email", { exact: true }).fill("bo@example.com");
  await ada.keyboard.press("Enter");
  const link = await ada.getByLabel("Invitation link").inputValue();
  await ada.getByRole("button", { name: "Done" }).click();

  const bo = await visit({ url }, link);
  await bo.getByLabel("Your name").fill("Bo");
  await bo.getByLabel("Password").fill(password);
  await bo.keyboard.press("Enter");
  await expect(bo.getByRole("heading", { level: 1 })).toHaveText("Dashboard");
  await bo.goto("/tasks/kanban");
  await ada.goto("/tasks/kanban");
  await expect(bo.getByRole("img", { name: "Also on this page: Ada" })).toBeVisible();
  const toastsOfBo = await recordToasts(bo);

  await ada.goto("/clients/onboarding");
  await expect(bo.getByRole("img", { name: "Also on this page: Ada" })).toBeHidden();
  await ada.getByRole("button", { name: "New client", exact: true }).click();
  await ada.getByRole("dialog").getByLabel("Name").fill("Café Éclair");
  await ada.keyboard.press("Enter");
  await ada.getByRole("button", { name: "Onboard", exact: true }).click();
  await ada.getByLabel("Package").selectOption({ label: "Instagram Management · Professional" });
  await expect(ada.getByRole("region", { name: "What this makes" })).toContainText(
    /Café Éclair - Professional.*€3,500\.00.*263 tasks/,
  );
  await ada.getByRole("button", { name: "Onboard client" }).click();
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText("Café Éclair - Professional");

  await expect(column(bo, "To Do").getByRole("heading")).toHaveText("To Do263");
  expect(await toastsOfBo()).toEqual(["263 new tasks were created by another user"]);

  await ada.goto("/tasks/kanban");
  const name = "Hold the monthly strategy call";
  await drag(ada, await pointIn(card(ada, name)), await pointIn(column(ada, "In Progress"), 0.2));
  await expect(toast(bo)).toHaveText(`"${name}" was moved to In Progress by another user`);
  for (const page of [ada, bo]) {
    await expect(cardNames(column(page, "In Progress"))).toHaveText([name]);
    await expect(column(page, "To Do").getByRole("heading")).toHaveText("To Do262");
  }
  await expect(bo.getByRole("img", { name: "Also on this page: Ada" })).toBeVisible();
  await expect(ada.getByRole("img", { name: "Also on this page: Bo" })).toBeVisible();
  return { ada, bo, name };
}

test("two people onboard a client and work its board live, and all of it survives a restart", async ({
  visit,
  emptyServer,
}) => {
  const { ada, bo, name } = await doTheJob(visit, emptyServer.url);

  await emptyServer.stop();
  await expect(bo.getByText("Offline. Reconnecting…")).toBeVisible();
  await emptyServer.start();

  await ada.reload();
  await expect(cardNames(column(ada, "In Progress"))).toHaveText([name]);
  await expect(column(ada, "To Do").getByRole("heading")).toHaveText("To Do262");
  await drag(ada, await pointIn(card(ada, name)), await pointIn(column(ada, "Done"), 0.2));
  // Bo has not reloaded: his page finds its way back by itself.
  await expect(cardNames(column(bo, "Done"))).toHaveText([name]);
  await expect(bo.getByRole("img", { name: "Also on this page: Ada" })).toBeVisible();
});

test("the same job runs through Pages and its service binding, from the link that claims the workspace", async ({
  visit,
}) => {
  await buildWeb();
  const [folder, port] = [scratchFolder(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const worker = await prepareDataFolder(folder, url);
  appendFileSync(join(folder, ".dev.vars"), "CLAIM_TOKEN=only-ours\n");
  const flags = [
    "--ip",
    "127.0.0.1",
    "--port",
    String(port),
    "--inspector-port",
    "0",
    "--persist-to",
    join(folder, ".wrangler", "state"),
  ];
  const pages = spawnWrangler(["pages", "dev", "-c", "wrangler.toml", "-c", worker.file, ...flags], folder, "web");
  for (const stream of [pages.stdout, pages.stderr]) stream.resume();
  try {
    await untilHealthy(url);
    for (const path of ["/tasks", "/review/unknown", "/api/v1/health"])
      expect((await fetch(url + path)).headers.get("Content-Security-Policy"), path).toContain("default-src 'none'");
    const review = await visit({ url }, "/review/unknown");
    await expect(review.getByRole("heading", { level: 1 })).toHaveText("This link is not valid");
    await doTheJob(visit, url, "/?claim_token=only-ours");
  } finally {
    await stopWrangler(pages);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
