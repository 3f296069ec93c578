import { entities, entitiesWithPage } from "../../db/model/entities.ts";
import { demoPassword } from "../../scripts/demo/people.ts";
import { isHealthy } from "../../scripts/lib/ports.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { menuLinks } from "./support/screen.ts";
import { signIn, startServer } from "./support/server.ts";
import { faultsOf, rulesOfLooks } from "./support/walk.ts";

let demo;
let admin;

test.beforeAll(async () => {
  demo = await startServer("demo");
  admin = await signIn(demo.url, "maya@northlight.example", demoPassword);
});
test.afterAll(() => demo.remove());

/** Every entry of the menu, and one record of each kind that has a page or a panel. */
async function addresses(visit) {
  const links = await menuLinks(await visit(admin, "/dashboard"));
  const filters = { client: "q=fjord", project: "q=fjord", task: "q=case+study", post: "status=approved" };
  for (const entity of entitiesWithPage) {
    const { path, href } = entities[entity];
    const { items } = await admin.get(`${path}?limit=1&${filters[entity] ?? ""}`);
    links.push(href(items[0].id));
  }
  return links;
}

for (const [name, { rules, ...options }] of Object.entries({
  "light and wide": {},
  "dark and 390 px": { ...phone, theme: "dark", rules: rulesOfLooks },
})) {
  test(`every page of the demo opens cleanly, ${name}`, async ({ visit }) => {
    test.slow();
    const page = await visit(admin, "/dashboard", options);
    expect(await faultsOf(page, await addresses(visit), rules)).toEqual([]);
  });
}

test("the database is not open to the port, and killing the script stops the server", async () => {
  expect(await (await fetch(`${demo.url}/cdn-cgi/explorer/api/d1/database`)).text()).not.toContain('"result"');
  await demo.stop("SIGKILL");
  await expect.poll(() => isHealthy(demo.url)).toBe(false);
});
