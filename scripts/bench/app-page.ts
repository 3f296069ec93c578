import { chromium, type Page } from "@playwright/test";
import { browserFlags, ensureBrowser, findBrowser } from "../lib/browser.ts";
import type { Session } from "./workspaces.ts";

/** A signed-in page, in a browser of its own. */
export async function openApp(site: string, session: Session): Promise<{ page: Page } & AsyncDisposable> {
  ensureBrowser();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: browserFlags });
  const localStorage = [{ name: "supabase.auth.token", value: JSON.stringify(session) }];
  const page = await browser.newPage({
    baseURL: site,
    viewport: { width: 1440, height: 900 },
    storageState: { cookies: [], origins: [{ origin: site, localStorage }] },
  });
  return { page, [Symbol.asyncDispose]: () => browser.close() };
}
