// A workspace for the tests that change how people sign in, with a loopback server for every outside service.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { apiClient } from "../../../scripts/lib/api-client.ts";
import { openIdProvider } from "../../api/outside/openid-provider.ts";
import startOutside, { tenant } from "../../api/outside/start.ts";
import { test as base, expect } from "./fixtures.ts";
import { choose, press } from "./screen.ts";
import { foundAgency, password, startServer } from "./server.ts";

export { expect };

const registeredSite = "https://revel.test";

/** OpenID providers at /sso, /google and Microsoft's tenant, which sign in whoever `person` is, and refuse while that is null. */
async function startProviders() {
  const handlers = {};
  const providers = { site: "", origin: "", person: null, stop: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    // The provider has the API tests' address on file, which stands for this site's.
    const asRegistered = (sent) => sent.replace(encodeURIComponent(providers.site), encodeURIComponent(registeredSite));
    request.url = asRegistered(request.url);
    if (request.method === "POST") request.body = asRegistered(await text(request));
    if (request.url.includes("/login/"))
      request.url += `?${new URLSearchParams({ as: JSON.stringify(providers.person) })}`;
    const setHeader = response.setHeader.bind(response);
    response.setHeader = (name, value) =>
      setHeader(name, /^location$/i.test(name) ? value.replace(registeredSite, providers.site) : value);
    const handle = handlers[request.url.split("/")[1]];
    return handle ? handle(request, response) : response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  providers.origin = `http://127.0.0.1:${server.address().port}`;
  for (const name of ["sso", "google", `${tenant}/v2.0`])
    handlers[name.split("/")[0]] = await openIdProvider(`${providers.origin}/${name}`, { claimsInIdToken: true });
  return providers;
}

function readMessage(message) {
  return { text: message, link: /http\S+/.exec(message)?.[0], code: /(?:^|code: )(\d{6})\b/.exec(message)?.[1] };
}

async function newest(read) {
  await expect.poll(async () => (await read()).length).toBeGreaterThan(0);
  return readMessage((await read()).at(-1));
}

export const test = base.extend({
  workspace: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      let outside;
      const stopOutside = await startOutside({ provide: (_name, { origin }) => (outside = origin) });
      const providers = await startProviders();
      const server = await startServer("start", {
        OUTBOUND_ALLOW: providers.origin,
        GOOGLE_ISSUER: `${providers.origin}/google`,
        MICROSOFT_LOGIN_URL: providers.origin,
        RESEND_API_URL: outside,
        TWILIO_API_URL: outside,
        TURNSTILE_API_URL: outside,
      });
      providers.site = server.url;
      const agency = await foundAgency(server.url);
      const folder = join(server.dataDir, "mail");
      const mails = () =>
        (existsSync(folder) ? readdirSync(folder) : []).sort().map((name) => readFileSync(join(folder, name), "utf8"));
      await use({
        ...agency,
        providers,
        nobody: { url: server.url },
        /** A new member who has a password. */
        member: async (name, more?) => {
          const person = await agency.invite(name, "user", { send_mail: false, ...more });
          await apiClient(fetch, `${server.url}/auth/v1`, person.session.access_token).put("/user", { password });
          return person;
        },
        mailTo: (address, subject) =>
          newest(() =>
            mails().filter((mail) => mail.includes(`\nTo: ${address}\nSubject: `) && mail.includes(subject)),
          ),
        /** What Twilio or Resend was last given for someone. */
        carriedTo: (to, words = "") =>
          newest(async () => {
            const received = await (await fetch(`${outside}/received?${new URLSearchParams({ to })}`)).json();
            return received.map((message) => message.text).filter((message) => message.includes(words));
          }),
      });
      await server.remove();
      providers.stop();
      stopOutside();
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

export const dialog = (page) => page.getByRole("dialog").last();

/** Fills in the fields with these labels, and presses Enter in the last. */
export async function enter(scope, values) {
  let field;
  for (const [label, value] of Object.entries(values)) {
    field = scope.getByLabel(label, { exact: true });
    await field.fill(value);
  }
  await field.press("Enter");
}

export const group = (page, name) => page.getByRole("region", { name, exact: true });
export const tab = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();

export async function signOut(page) {
  await press(page, "User menu");
  await choose(page, "Logout");
  await expect(page).toHaveURL("/auth");
}
