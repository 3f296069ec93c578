import { demoPassword } from "../../scripts/demo/people.ts";
import { restoreFolder } from "../../scripts/operate/local-backup.ts";
import { breaksOf } from "../model/support/api-promises.ts";
import { releases } from "../model/support/releases.ts";
import { expect, test } from "./support/fixtures.ts";
import { signIn } from "./support/server.ts";

for (const { version, workspace, json } of releases) {
  test(`the API of ${version} is still offered, and its workspace opens`, async ({ emptyServer, visit }) => {
    await emptyServer.stop();
    await restoreFolder(workspace, emptyServer.dataDir);
    await emptyServer.start();
    const maya = await signIn(emptyServer.url, "maya@northlight.example", demoPassword);
    const released = json("openapi");
    expect(breaksOf(released, await maya.get("/openapi.json"))).toEqual([]);

    // Each answer passes through today's schema, so every stored record must still fit it.
    const lists = Object.keys(released.paths).filter((path) => released.paths[`${path}/groups`]);
    for (const path of lists) {
      const [first] = await maya.all(path);
      if (first) expect((await maya.get(`${path}/${first.id}`)).name, path).toBe(first.name);
    }
    expect(lists.length).toBeGreaterThan(20);

    const invoice = (await maya.all("/invoices")).find(({ number }) => number);
    expect(await (await maya.raw("GET", `/invoices/${invoice.id}/pdf`)).text()).toMatch(/^%PDF/);
    await maya.post("/tasks", { name: "After the upgrade" });
    const page = await visit(maya, "/tasks?q=upgrade");
    await expect(page.getByRole("button", { name: "After the upgrade", exact: true })).toBeVisible();
  });
}
