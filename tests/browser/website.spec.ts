import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./support/fixtures.ts";
import { toast } from "./support/screen.ts";

const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const pages = {
  "/robots.txt": ["text/plain", "User-agent: *\nDisallow: /private"],
  "/logo.png": ["image/png", Buffer.from(pixel, "base64")],
  "/": [
    "text/html",
    `<title>Home | Kiln &amp; Co</title><meta name="description" content="Stoneware, made by hand in Leeds.">
    <img class="logo" src="/logo.png"><a href="mailto:hello@kiln.example">Write</a>
    <a href="tel:+441134960000">Call</a><a href="https://instagram.com/kiln">Instagram</a>`,
  ],
};

test("a company is filled in from its website, and the runs show up live", async ({ agency, visit }) => {
  await using site = createServer(({ url }, response) => {
    const [type, body] = pages[url] ?? ["text/plain"];
    response.writeHead(body ? 200 : 404, { "Content-Type": type, Connection: "close" }).end(body);
  });
  await once(site.listen(agency.outsidePort, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${agency.outsidePort}`;
  const { user } = agency;
  const company = await user.post("/companies", { name: "Kiln", website: `${origin}/private`, phone: "0113 000" });
  const page = await visit(user, `/business-development/companies/${company.id}`);

  await page.getByRole("button", { name: "Fill in from website" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("robots.txt");
  await dialog.getByLabel("Address").fill(origin);
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("img", { name: "The logo on the website" })).toBeVisible();
  await expect(dialog.getByRole("checkbox", { name: /^Phone/ })).not.toBeChecked();
  await dialog.getByRole("checkbox", { name: /^Name/ }).check();
  await dialog.getByRole("button", { name: "Fill in 5 values" }).click();
  await expect(toast(page)).toContainText("5 values filled in");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kiln & Co");
  expect(await user.get(`/companies/${company.id}`)).toMatchObject({
    email: "hello@kiln.example",
    phone: "0113 000",
    logo_id: expect.any(String),
  });

  await page.getByRole("button", { name: "Add activity" }).click();
  await dialog.getByLabel("Title").fill("Studio visit");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "Studio visit is done" }).click();
  await expect.poll(() => user.all(`/activities?company_id=${company.id}&status=done`)).toHaveLength(1);

  await page.goto("/analytics/scraping");
  const runs = page.getByRole("list", { name: "Runs" }).getByRole("listitem").filter({ hasText: "Kiln & Co" });
  await expect(runs).toContainText(["5 of 6", "Forbidden by robots.txt"]);
  await agency.manager.post("/website-readings", { company_id: company.id, address: `${origin}/gone` });
  await expect(runs.first()).toContainText("Error from the site");
});
