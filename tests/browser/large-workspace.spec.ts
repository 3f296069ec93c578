import { filledIds, manyTasksSql } from "../../scripts/bench/many-tasks.ts";
import { runOnStopped } from "../../scripts/bench/stopped-database.ts";
import { expect, test } from "./support/fixtures.ts";
import { menuEntries } from "./support/screen.ts";
import { foundAgency } from "./support/server.ts";
import { navigatorOf } from "./support/walk.ts";

test("with 50,000 tasks in open projects, every view opens without loading them all", async ({
  emptyServer,
  visit,
}) => {
  test.slow();
  const { user } = await foundAgency(emptyServer.url);
  await emptyServer.stop();
  // Around the real today, where the dated views look.
  const firstDueDay = new Date(Date.now() - 350 * 86_400_000).toISOString().slice(0, 10);
  runOnStopped(emptyServer.dataDir, manyTasksSql(0, 50_000, { ownerId: user.id, firstDueDay }));
  await emptyServer.start();

  const page = await visit(user, "/dashboard");
  const addresses = new Set((await menuEntries(page)).map(({ address }) => address));
  const views = [...addresses].filter((address) => /^\/(dashboard|tasks|projects)/.test(address));
  const projectViews = ["list", "board", "timeline", "team"].map(
    (view) => `/projects/${filledIds.projectId}/manage?view=${view}`,
  );
  const open = navigatorOf(page);
  const loaded = new Set();
  page.on("response", async (response) => {
    const text = response.url().includes("/api/v1/") ? await response.text().catch(() => "") : "";
    for (const [id] of text.matchAll(/00000000-0000-7000-8003-\d{12}/g)) loaded.add(id);
  });

  for (const address of [...views, ...projectViews]) {
    loaded.clear();
    await open(address);
    await expect(page.locator("h1"), address).toHaveCount(1);
    await expect(page.getByText("Failed to load"), address).toHaveCount(0);
    expect(loaded.size, address).toBeLessThanOrEqual(1000);
    if (address.startsWith("/tasks")) expect(loaded.size, address).toBeGreaterThan(0);
  }
});
