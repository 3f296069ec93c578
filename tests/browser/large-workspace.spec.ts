import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fillTasks } from "../api/support/many-tasks.ts";
import { expect, test } from "./support/fixtures.ts";
import { menuLinks } from "./support/screen.ts";
import { foundAgency } from "./support/server.ts";
import { navigatorOf } from "./support/walk.ts";

/** Writes into the stopped server's D1 file, which takes seconds where the API would take minutes. */
async function fillStopped({ dataDir }, user) {
  const [file] = globSync(join(dataDir, ".wrangler/state/v3/d1/*/*.sqlite")).filter(
    (path) => !path.includes("metadata"),
  );
  const database = new DatabaseSync(file);
  database.exec("pragma cache_size = -400000; pragma synchronous = off");
  const DB = { prepare: (sql) => sql, batch: (statements) => database.exec(`begin; ${statements.join(";")}; commit`) };
  const ids = await fillTasks({ bindings: { DB }, user }, 0, 50_000);
  // Around the real today, where the dated views look.
  database.exec("update tasks set due_date = date('now', (rowid % 700 - 350) || ' days') where due_date is not null");
  database.close();
  return ids;
}

test("with 50,000 tasks in open projects, every view opens without loading them all", async ({
  emptyServer,
  visit,
}) => {
  test.slow();
  const { user } = await foundAgency(emptyServer.url);
  await emptyServer.stop();
  const { projectId } = await fillStopped(emptyServer, user);
  await emptyServer.start();

  const page = await visit(user, "/dashboard");
  const views = (await menuLinks(page)).filter((address) => /^\/(dashboard|tasks|projects)/.test(address));
  const projectViews = ["list", "board", "timeline", "team"].map(
    (view) => `/projects/${projectId}/manage?view=${view}`,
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
    await expect(page.getByText("Failed to load"), address).toHaveCount(0);
    expect(loaded.size, address).toBeLessThanOrEqual(1000);
    if (address.startsWith("/tasks")) expect(loaded.size, address).toBeGreaterThan(0);
  }
});
