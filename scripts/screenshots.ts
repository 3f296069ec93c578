// Takes the pictures of the front page from a fresh demo, or from the running one whose address is given.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Browser } from "@playwright/test";
import type { Project } from "../db/model/work.ts";
import { type Device, type Scene, screens, screenshotPath, sizeOf } from "../web/src/features/landing/scenes.ts";
import { fillDemo } from "./demo/fill.ts";
import { demoPassword } from "./demo/people.ts";
import { apiClient } from "./lib/api-client.ts";
import { ensureBrowser, launchBrowser, signedInState } from "./lib/browser.ts";
import { root } from "./lib/lock.mjs";
import { freePort } from "./lib/ports.ts";
import { runCommand, serve } from "./lib/serve.ts";
import { buildWeb, webDist } from "./lib/web-build.ts";

interface Demo {
  url: string;
  session: object;
  addresses: Record<Scene, string>;
}

async function startDemo(): Promise<string> {
  const dataDir = mkdtempSync(join(tmpdir(), "revel-screenshots-"));
  process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  await buildWeb();
  const url = await serve({ port: await freePort(), dataDir, assets: webDist });
  console.log("Filling the demo…");
  await fillDemo(url);
  return url;
}

async function enter(url: string): Promise<Demo> {
  const session = await apiClient(fetch, `${url}/auth/v1`).post<{ access_token: string }>(
    "/token?grant_type=password",
    {
      email: "maya@northlight.example",
      password: demoPassword,
    },
  );
  const [campaign] = await apiClient(fetch, `${url}/api/v1`, session.access_token).all<Project>(
    "/projects?tags=Campaign",
  );
  if (!campaign) throw new Error("The demo has no project with the tag Campaign.");
  const addresses = {
    dashboard: "/dashboard",
    pipeline: "/business-development",
    timeline: `/projects/${campaign.id}/manage?view=timeline&zoom=weeks`,
    content: "/content-calendar/calendar",
    finance: "/finance",
  };
  return { url, session, addresses };
}

async function photograph(
  browser: Browser,
  { url, session, addresses }: Demo,
  theme: "light" | "dark",
  device: Device,
): Promise<void> {
  const { scale, ...viewport } = screens[device];
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: scale,
    hasTouch: device === "phone",
    locale: "en-US",
    reducedMotion: "reduce",
    storageState: signedInState(url, session, theme),
  });
  // Chromium can write WebP, but Playwright does not ask it to.
  const chrome = await page.context().newCDPSession(page);
  for (const [scene, address] of Object.entries(addresses) as [Scene, string][]) {
    await page.goto(url + address);
    await page.locator("h1").waitFor();
    await page.locator("[role=status][aria-label=Loading]").first().waitFor({ state: "detached" });
    await page.waitForLoadState("networkidle");
    const size = sizeOf(scene, device);
    const main = size.width < viewport.width ? await page.locator("main").boundingBox() : null;
    const clip = { x: main?.x ?? 0, y: main?.y ?? 0, ...size, scale };
    const { data } = await chrome.send("Page.captureScreenshot", { format: "webp", quality: 70, clip });
    const [path, picture] = [screenshotPath(scene, theme, device), Buffer.from(data, "base64")];
    const file = join(root, "web", "public", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, picture);
    console.log(`web/public${path}  ${Math.round(picture.length / 1000)} kB`);
  }
  await page.close();
}

await runCommand(async () => {
  ensureBrowser();
  const demo = await enter(process.argv[2] ? new URL(process.argv[2]).origin : await startDemo());
  const browser = await launchBrowser();
  for (const theme of ["light", "dark"] as const)
    for (const device of Object.keys(screens) as Device[]) await photograph(browser, demo, theme, device);
  await browser.close();
  // The server of a fresh demo stops on this signal.
  if (!process.argv[2]) process.kill(process.pid, "SIGTERM");
});
