// From a click or a drop to the frame that shows its effect, in Chromium at a quarter of its speed.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { openApp } from "./app-page.ts";
import { filledIds } from "./many-tasks.ts";
import { heading, ms, row, verdict } from "./results.ts";
import { median } from "./timing.ts";
import type { Workspace } from "./workspaces.ts";

const rounds = 9;

/** Runs in the page. A message posted in an animation frame arrives once that frame is drawn. */
function stopwatch(selector: string): string {
  return `window.lap = new Promise((resolve) => {
    const look = () => [...document.querySelectorAll(${JSON.stringify(selector)})].map((it) => it.textContent).join() + document.querySelectorAll(${JSON.stringify(selector)}).length;
    const before = look();
    addEventListener("pointerup", ({ timeStamp }) => {
      const frame = () => {
        if (look() === before) return requestAnimationFrame(frame);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      };
      requestAnimationFrame(frame);
    }, { capture: true, once: true });
    setTimeout(() => resolve(Infinity), 20000);
  }), 0`;
}

async function moveTo(page: Page, target: Locator, steps = 1): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps });
}

/** Releases the button, and times until the elements of `selector` have changed on screen. */
async function release(page: Page, selector: string): Promise<number> {
  await page.evaluate(stopwatch(selector));
  await page.mouse.up();
  const time = await page.evaluate<number>("window.lap");
  await sleep(1200);
  return time;
}

async function click(page: Page, target: Locator, selector: string): Promise<number> {
  await moveTo(page, target);
  await page.mouse.down();
  await sleep(100);
  return release(page, selector);
}

interface Gesture {
  path: string;
  make: (page: Page, round: number) => Promise<number>;
}

const list = "/tasks";
const statuses = "[data-row] button[data-said-before^=Status]";

const gestures: Record<string, Gesture> = {
  "Open a task": {
    path: list,
    make: async (page, round) => {
      const name = page.locator("[data-row] > [role=gridcell]:nth-child(2) > button:first-child").nth(round);
      const time = await click(page, name, "aside h2");
      await page.keyboard.press("Escape");
      await sleep(600);
      return time;
    },
  },
  "Open the menu of statuses": {
    path: list,
    make: async (page, round) => {
      const time = await click(page, page.locator(statuses).nth(round), "[role=menuitemradio]");
      await page.keyboard.press("Escape");
      await sleep(600);
      return time;
    },
  },
  "Choose a status in the list": {
    path: list,
    make: async (page, round) => {
      await page.locator(statuses).nth(round).click();
      await sleep(600);
      return click(page, page.getByRole("menuitemradio", { checked: false }).first(), statuses);
    },
  },
  "Drop a card in another column": {
    path: `/projects/${filledIds.projectId}/manage?view=board`,
    make: async (page) => {
      const column = (name: string): Locator => page.getByRole("region", { name, exact: true });
      const cardsIn = (name: string): Locator => column(name).locator("[data-card]");
      // From the fuller column, so that a kept workspace never runs out of cards.
      const isForward = (await cardsIn("To Do").count()) >= (await cardsIn("In Progress").count());
      const [from, to] = isForward ? ["To Do", "In Progress"] : ["In Progress", "To Do"];
      await moveTo(page, cardsIn(from).first());
      await page.mouse.down();
      await moveTo(page, column(to), 8);
      await sleep(600);
      return release(page, `section[aria-label='${to}'] [data-handle]`);
    },
  },
};

export async function measurePixels({ site, session }: Workspace, size: string): Promise<void> {
  heading(`To changed pixels, at ${size} tasks and 4 × CPU slowdown`, "Median", "Slowest", "Under 100 ms");
  await using app = await openApp(site, session);
  const { page } = app;
  const devTools = await page.context().newCDPSession(page);
  for (const [work, { path, make }] of Object.entries(gestures)) {
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await page.goto(path);
    await page.locator("[data-row], [data-card]").first().waitFor();
    await sleep(2000);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) times.push(await make(page, round));
    row(work, ms(median(times)), ms(Math.max(...times)), verdict(median(times) < 100));
  }
}
