import { entities, entityNames } from "../../db/model/entities.ts";
import { demoPassword } from "../../scripts/demo/people.ts";
import { isHealthy } from "../../scripts/lib/ports.ts";
import { requireNoServer } from "../../scripts/lib/server-pid.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { promisedPages, publicPages } from "./support/promised-pages.ts";
import { menuEntries } from "./support/screen.ts";
import { foundAgency, signIn, startServer } from "./support/server.ts";
import { faultsOf } from "./support/walk.ts";

const darkPhone = { ...phone, theme: "dark" };

/** Every path of the route table, which expects a browser around it. */
async function routePaths() {
  globalThis.addEventListener ??= () => {};
  const { protectedPages } = await import("../../web/src/app/routes.ts");
  return protectedPages.map(({ path }) => path);
}

/** The promised pages, and all others that need no record. */
async function plainPages() {
  const isPromised = (path) => promisedPages.some(({ address }) => address === path);
  return [...promisedPages, ...(await routePaths()).filter((path) => !path.includes(":") && !isPromised(path))];
}

/** One record of each kind that has a page or a panel, and a page of the guide. */
async function recordPages(admin) {
  const filters = { client: "q=fjord", project: "q=fjord", task: "q=case+study", post: "status=approved" };
  const addresses = ["/help/tasks"];
  const routes = await routePaths();
  for (const entity of entityNames) {
    const { path, href, hasPage } = entities[entity];
    const hasRoute = href(":id").includes("/:id") && routes.includes(href(":id"));
    if (!hasPage && !hasRoute) continue;
    const [record] = (await admin.get(`${path}?limit=1&${filters[entity] ?? ""}`)).items;
    expect.soft(record, `a ${entity} in the demo`).toBeDefined();
    if (record) addresses.push(href(record.id));
  }
  return addresses;
}

test("every page of an empty workspace opens cleanly, dark and 390 px", async ({ emptyServer, visit }) => {
  test.slow();
  const faults = await faultsOf(await visit(emptyServer, "/", darkPhone), publicPages);
  const { admin } = await foundAgency(emptyServer.url);
  faults.push(...(await faultsOf(await visit(admin, "/dashboard", darkPhone), await plainPages())));
  const { id } = await admin.post("/projects", { name: "Bare" });
  const project = { address: `/projects/${id}/manage`, heading: /Bare/ };
  faults.push(...(await faultsOf(await visit(admin, project.address, darkPhone), [project])));
  expect(faults).toEqual([]);
});

test("the walk notices each kind of fault", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/profile");
  await page.route("**/api/v1/trash*", (route) => route.fulfill({ status: 404, json: { detail: "Gone" } }));
  await page.locator("#content").evaluate((content) => {
    content.insertAdjacentHTML("beforeend", "<button><svg /></button><p>Faint</p>");
    content.lastElementChild.style.color = "#eee";
    document.body.style.width = "200vw";
  });
  const faults = (await faultsOf(page, ["/notifications", { address: "/trash", heading: /Tasks/ }])).join("\n");
  for (const fault of ["404 http", "Failed to load", "has the headings", "scrolls", "button-name", "color-contrast"])
    expect(faults).toMatch(new RegExp(`^/trash: ${fault}`, "m"));
});

test.describe("the demo", () => {
  let demo;
  let admin;

  test.beforeAll(async () => {
    test.setTimeout(300_000);
    demo = await startServer("demo");
    admin = await signIn(demo.url, "maya@northlight.example", demoPassword);
  });
  test.afterAll(() => demo?.remove());

  // One test, since after a failure the demo would be filled again for the next.
  test("every page opens cleanly, light and 1440 px, and each record's also dark and 390 px", async ({ visit }) => {
    test.slow();
    const page = await visit(admin, "/dashboard");
    const menu = await menuEntries(page);
    const isInMenu = ({ address, entry }) => menu.some((link) => link.address === address && link.entry === entry);
    const unlisted = promisedPages.filter((promised) => promised.entry && !isInMenu(promised));

    const records = await recordPages(admin);
    const opens = (path) => (address) => new RegExp(`^${path.replace(/:\w+/g, "[^/]+")}(\\?|$)`).test(address);
    const unopened = (await routePaths()).filter((path) => path.includes(":") && !records.some(opens(path)));

    expect([
      ...unlisted.map(({ address, entry }) => `${address}: has no entry "${entry}" in the menu`),
      ...unopened.map((path) => `${path}: is a route that this test does not open`),
      ...(await faultsOf(page, [...(await plainPages()), ...records])),
      ...(await faultsOf(await visit(demo, "/"), publicPages)),
      ...(await faultsOf(await visit(admin, "/profile", darkPhone), records)).map((fault) => `phone ${fault}`),
    ]).toEqual([]);
  });
});

test("a server hides its database, has its folder to itself, and ends when its script is killed", async ({
  emptyServer,
}) => {
  const explorer = await fetch(`${emptyServer.url}/cdn-cgi/local/explorer/api/d1/database`);
  expect(await explorer.text()).not.toContain('"result"');
  expect(() => requireNoServer(emptyServer.dataDir)).toThrow("already running");
  await emptyServer.stop("SIGKILL");
  await expect.poll(() => isHealthy(emptyServer.url)).toBe(false);
  expect(() => requireNoServer(emptyServer.dataDir)).not.toThrow();
});
