import type { Page } from "@playwright/test";
import { launchBrowser, signedInState } from "../lib/browser.ts";
import type { Session } from "./workspaces.ts";

/** A signed-in page, in a browser of its own. */
export async function openApp(site: string, session: Session): Promise<{ page: Page } & AsyncDisposable> {
  const browser = await launchBrowser();
  const page = await browser.newPage({
    baseURL: site,
    viewport: { width: 1440, height: 900 },
    storageState: signedInState(site, session),
  });
  return { page, [Symbol.asyncDispose]: () => browser.close() };
}
