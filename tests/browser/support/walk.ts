import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const axeFile = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));

// Later rows and cards repeat the markup of the first ones, and are most of what axe would spend its time on.
const repeats = [
  "[role=row]:nth-child(n+5)",
  "tr:nth-child(n+5)",
  "li:nth-child(n+4):has([data-card])",
  "[data-card]:nth-child(n+4)",
];

/** Gives a function that goes to an address as a link in the app does, and waits for what the page asks for. */
export function navigatorOf(page) {
  const pending = new Set();
  page.on("request", (request) => pending.add(request));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => pending.delete(request));
  const isSettled = async () => {
    if (pending.size) return false;
    await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50)));
    return !pending.size && !(await page.locator("[role=status][aria-label=Loading]").count());
  };
  return async (address) => {
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, address);
    await expect.poll(isSettled, { message: address, intervals: [50] }).toBe(true);
    await expect(page.locator("h1"), address).toHaveCount(1);
  };
}

/** The rules whose outcome a theme or a narrow screen can change. */
export const rulesOfLooks = ["color-contrast", "scrollable-region-focusable", "button-name", "link-name"];

/** Opens each address, and gives its console errors, failed requests, sideways scroll and serious axe findings. */
export async function faultsOf(page, addresses, runOnly?) {
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(`${page.url()}: ${message.text()}`));
  const open = navigatorOf(page);
  // The pages' policy would refuse it as a script element.
  await page.evaluate(readFileSync(axeFile, "utf8"));
  for (const address of addresses) {
    await open(address);
    const found = await page.evaluate(
      async ([exclude, runOnly]) => {
        const { violations } = await axe.run({ exclude }, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        const scroll = document.documentElement.scrollWidth > visualViewport.width ? ["scrolls sideways"] : [];
        return [...scroll, ...serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)];
      },
      [repeats, runOnly],
    );
    faults.push(...found.map((fault) => `${address}: ${fault}`));
  }
  return faults;
}
