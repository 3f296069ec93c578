import { test as base, expect } from "@playwright/test";
import { freePort } from "../../../scripts/lib/ports.ts";
import { contextPool } from "./browsers.ts";
import { foundAgency, startServer } from "./server.ts";

export { expect };

export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** One workspace that a worker's tests share. Each works in records of its own. */
  agency: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // The one port on which a test may stand in for a website.
      const outsidePort = await freePort();
      const server = await startServer("start", { OUTBOUND_ALLOW: `http://127.0.0.1:${outsidePort}` });
      await use({ ...(await foundAgency(server.url)), server, outsidePort });
      await server.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** A server with an empty workspace, for this test alone. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  emptyServer: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.remove();
  },

  contexts: [({ browser }, use) => use(contextPool(browser)), { scope: "worker" }],

  /** Opens a path in a browser of its own, as a person or, given only `{url}`, signed out. An uncaught error fails the test. */
  visit: async ({ contexts }, use) => {
    const [visits, errors] = [[], []];
    await use(async ({ url, session }, path, { theme, ...options } = {}) => {
      const lent = await contexts.borrow(
        { baseURL: url, viewport: { width: 1440, height: 900 }, locale: "en-US", reducedMotion: "reduce", ...options },
        { "supabase.auth.token": session && JSON.stringify(session), "revel-theme": theme },
      );
      visits.push(lent);
      const page = await lent.context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(path);
      return page;
    });
    for (const lent of visits) await contexts.giveBack(lent);
    expect(errors).toEqual([]);
  },
});
