import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "@playwright/test";

// The headless shell opens no window for each context, and so needs half the processor time.
const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const usualPlaces = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const browserFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-gpu",
  // The tabs of a context then share the code that one of them has compiled.
  "--process-per-site",
];

export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROME_PATH, ...onPath, ...usualPlaces, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Installs Debian's Chromium, or else Playwright's, but only on a machine that has no browser. */
export function ensureBrowser(): void {
  const debian =
    process.getuid?.() === 0 ? ["apt-get update -qq && apt-get install -y -qq chromium-headless-shell"] : [];
  for (const command of [...debian, "playwright install chromium"]) {
    if (findBrowser()) return;
    spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (!findBrowser())
    throw new Error("No Chromium or Chrome was found, and none could be installed. Set CHROME_PATH to one.");
}

export function launchBrowser(): Promise<Browser> {
  ensureBrowser();
  return chromium.launch({ executablePath: findBrowser(), args: browserFlags });
}

/** What the browser of a signed-in person holds. */
export function signedInState(origin: string, session: object, theme?: string): BrowserContextOptions["storageState"] {
  const localStorage = [{ name: "supabase.auth.token", value: JSON.stringify(session) }];
  if (theme) localStorage.push({ name: "revel-theme", value: theme });
  return { cookies: [], origins: [{ origin, localStorage }] };
}
