import { demoPassword } from "../../scripts/demo/people.ts";
import { isHealthy } from "../../scripts/lib/ports.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { menuLinks } from "./support/screen.ts";
import { signIn, startServer } from "./support/server.ts";
import { faultsOf } from "./support/walk.ts";

let demo;
let admin;

test.beforeAll(async () => {
  demo = await startServer("demo");
  admin = await signIn(demo.url, "maya@northlight.example", demoPassword);
});
test.afterAll(() => demo.remove());

/** Every entry of the menu, and a record's page and panel. */
async function addresses(visit) {
  const links = await menuLinks(await visit(admin, "/dashboard"));
  const [[project], [task]] = [await admin.all("/projects?q=fjord"), await admin.all("/tasks?q=case+study")];
  return [...links, `/projects/${project.id}/manage`, `/clients/${project.client_id}`, `/tasks?open=${task.id}`];
}

for (const [name, options] of Object.entries({
  "light and wide": {},
  "dark and 390 px": { ...phone, theme: "dark" },
})) {
  test(`every page of the demo opens cleanly, ${name}`, async ({ visit }) => {
    test.slow();
    const page = await visit(admin, "/dashboard", options);
    expect(await faultsOf(page, await addresses(visit))).toEqual([]);
  });
}

test("the database is not open to the port, and killing the script stops the server", async () => {
  expect(await (await fetch(`${demo.url}/cdn-cgi/explorer/api/d1/database`)).text()).not.toContain('"result"');
  await demo.stop("SIGKILL");
  await expect.poll(() => isHealthy(demo.url)).toBe(false);
});
