import { expect, test } from "vitest";
import { fetchOutside } from "../../worker/lib/outbound";
import { agencyWithWebsite, elsewhere, home } from "./support/websites";

const png = { body: "89504e470d0a1a0a00000000", encoding: "hex" };
const page = {
  body: `<title>Home | Café Éclair</title><meta name="description" content="Pastry &amp; coffee">
    <img class="logo" src="/logo.png"><a href="mailto:Hi@eclair.example">Write</a>
    <span itemprop="addressLocality">Paris</span><a href="https://instagram.com/eclair/">Instagram</a>`,
};
const robots = (body) => ({ "/robots.txt": { body } });
const redirect = (Location) => ({ status: 302, headers: { Location } });

test("a reading offers values, and only the chosen ones reach the company", async () => {
  const { user, manager, company, read, fetch } = await agencyWithWebsite();
  const path = `/companies/${company.id}`;
  await user.patch(path, { social_links: ["https://x.com/eclair"] });
  const line = await manager.listen();
  const id = crypto.randomUUID();
  const reading = await read({ "/": page, "/logo.png": png }, { id });
  expect(reading).toMatchObject({
    outcome: "read",
    company_name: "Eclair",
    page_bytes: new TextEncoder().encode(page.body).length,
    found: { name: "Café Éclair", description: "Pastry & coffee", email: "hi@eclair.example", city: "Paris" },
  });
  expect(await user.post("/website-readings", { id, company_id: company.id })).toEqual(reading);
  expect(await home.asked()).toEqual(["/robots.txt", "/"]);
  expect(await user.get(path)).toMatchObject({ name: "Eclair", email: null, logo_id: null });
  expect(await line.changes()).toMatchObject([{ entity: "company", action: "website_read" }]);

  const accept = (...fields) => user.post(`/website-readings/${id}/accept`, { fields });
  await expect(accept("email", "phone")).rejects.toMatchObject({ fields: { fields: "This reading found no phone." } });
  await accept("email", "social_links");
  const filled = await accept("logo", "social_links");
  expect(filled).toMatchObject({
    name: "Eclair",
    city: "Lyon",
    email: "hi@eclair.example",
    social_links: ["https://x.com/eclair", "https://instagram.com/eclair"],
  });
  const logo = await fetch(`/api/v1/pictures/${filled.logo_id}`);
  expect([logo.headers.get("Content-Type"), (await logo.arrayBuffer()).byteLength]).toEqual(["image/png", 12]);

  for (const logo of [{ body: "<svg onload='alert(1)'/>" }, { ...png, times: 200_000 }, { status: 404 }]) {
    await home.serve({ "/logo.png": logo });
    await expect(accept("name", "logo")).rejects.toMatchObject({ fields: { logo: expect.any(String) } });
  }
  expect(await user.get(path)).toEqual(filled);

  await read(robots("User-agent: *\nDisallow: /"));
  await read({});
  expect(await user.get("/website-readings/totals")).toMatchObject({
    count: 3,
    read_count: 1,
    refused_count: 1,
    failed_count: 1,
    found_value_count: 6,
    accepted_value_count: 3,
  });
  const first = await user.get("/website-readings?limit=2");
  const rest = await user.get(`/website-readings?cursor=${first.next_cursor}`);
  expect([...first.items, ...rest.items].map(({ outcome }) => outcome)).toEqual(["failed", "refused", "read"]);
  expect(rest.items[0].accepted.toSorted()).toEqual(["email", "logo", "social_links"]);
  const csv = await (await user.raw("GET", "/website-readings?format=csv&outcome=refused")).text();
  expect(csv.trim().split("\r\n")).toEqual([
    expect.stringContaining("company_name"),
    expect.stringContaining("robots_disallowed"),
  ]);
});

test("a reading obeys robots.txt, also where it is redirected to, and keeps to its limits", async () => {
  const { read } = await agencyWithWebsite();
  await elsewhere.serve({ ...robots("User-agent: *\nDisallow: /private"), "/private": page, "/public": page });
  const cases = [
    [null, { "/": page, ...robots("User-agent: *\nDisallow: /\n\nUser-agent: revelbot\nAllow: /") }],
    [null, { "/": page, "/robots.txt": { status: 403 } }],
    [null, { "/": redirect(`${elsewhere.origin}/public`) }],
    ["robots_disallowed", { "/": page, ...robots("\ufeffUser-agent: RevelBot\nDisallow: /$") }],
    ["robots_disallowed", { "/robots.txt": redirect("/rules"), "/rules": { body: "User-agent: *\nDisallow: /" } }],
    ["robots_disallowed", { "/robots.txt": { body: "User-agent: *\nDisallow: /\n", times: 30_000 } }],
    ["robots_disallowed", { "/": redirect("/en"), ...robots("User-agent: *\nDisallow: /en") }],
    ["robots_disallowed", { "/": redirect(`${elsewhere.origin}/private`) }],
    ["robots_unavailable", { "/": page, "/robots.txt": { status: 503 } }],
    ["unreachable", { "/": page, "/robots.txt": { hangsUp: true } }],
    ["http_error", { "/": { status: 500 } }],
    ["not_html", { "/": { body: "%PDF", headers: { "Content-Type": "application/pdf" } } }],
    ["too_large", { "/": { body: "<p>Pastry", times: 400_000, neverEnds: true } }],
    ["too_many_redirects", { "/": redirect("/") }],
  ];
  for (const [reason, pages] of cases) {
    const reading = await read(pages);
    expect(reading.reason, JSON.stringify(pages)).toBe(reason);
    expect(reading.found.name).toBe(reason ? undefined : "Café Éclair");
    if (pages["/"] === page) expect((await home.asked()).includes("/")).toBe(!reason);
  }
  expect(await elsewhere.asked()).toEqual(["/robots.txt", "/public", "/robots.txt"]);
});

test("a call whose answer never ends is given up", async () => {
  await home.serve({ "/": { body: "<p>", neverEnds: true } });
  const call = fetchOutside(home.origin, home.origin, { signal: AbortSignal.timeout(50), maxBytes: 1000 });
  await expect(call).rejects.toMatchObject({ reason: "timed_out" });
});

test("a company without a website is asked for an address, and is offered it", async () => {
  const { user, read, company } = await agencyWithWebsite();
  await user.patch(`/companies/${company.id}`, { website: null });
  await expect(read({})).rejects.toMatchObject({ status: 422, fields: { address: expect.any(String) } });
  expect((await read({ "/": page }, { address: home.origin })).found.website).toBe(home.origin);
});
