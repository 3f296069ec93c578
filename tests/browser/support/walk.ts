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

const deadEnds = /^(Page not found|No access|Something went wrong|.* not found|)$/;

/** Gives a function that goes to an address as a link in the app does, and waits for what the page asks for. */
export function navigatorOf(page) {
  const pending = new Set();
  page.on("request", (request) => pending.add(request));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => pending.delete(request));
  const isSettled = async () => {
    if (pending.size) return false;
    const isLoading = await page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
      return Boolean(document.querySelector("[role=status][aria-label=Loading]"));
    });
    return !pending.size && !isLoading;
  };
  return async (address) => {
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, address);
    await expect.poll(isSettled, { message: `${address} is still loading`, intervals: [50] }).toBe(true);
  };
}

/** Runs in the page. The menu and the top bar are the same everywhere, so only a walk's first page includes them. */
async function inspect({ exclude, isWhole }) {
  const within = isWhole || !document.querySelector("#content") ? {} : { include: ["#content", "[role=dialog]"] };
  const isSerious = ({ impact }) => ["serious", "critical"].includes(impact);
  const rules = Object.fromEntries(
    axe._audit.rules.filter((rule) => !isSerious(rule)).map(({ id }) => [id, { enabled: false }]),
  );
  const { violations } = await axe.run(
    { ...within, exclude },
    { rules, resultTypes: ["violations"], selectors: false, preload: false, iframes: false },
  );
  return {
    headings: [...document.querySelectorAll("h1")].map(
      (heading) => heading.textContent || heading.querySelector("input, textarea")?.value || "",
    ),
    found: [
      ...(document.documentElement.scrollWidth > visualViewport.width ? ["scrolls sideways"] : []),
      ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
    ],
  };
}

/**
 * Opens each stop, an address or `{address, heading}`. Gives the faults of them all: a wrong heading, console errors,
 * failed requests, sideways scroll and serious axe findings.
 */
export async function faultsOf(page, stops) {
  const faults = new Set();
  let current;
  const report = (fault) => faults.add(`${current}: ${fault}`);
  page.on("console", (message) => message.type() === "error" && report(message.text().slice(0, 300)));
  page.on("response", (response) => response.status() >= 400 && report(`${response.status()} ${response.url()}`));
  page.on("requestfailed", (request) => {
    // The app itself gives up a request whose page has been left.
    if (request.failure().errorText !== "net::ERR_ABORTED") report(`no answer to ${request.url()}`);
  });
  const open = navigatorOf(page);
  // The pages' policy would refuse it as a script element.
  const addAxe = () => page.evaluate(readFileSync(axeFile, "utf8"));
  await addAxe();

  for (const [index, stop] of stops.entries()) {
    const { address = stop, heading } = stop;
    current = address;
    await open(address).catch(() => report("never finishes loading"));
    const { headings, found } = await page.evaluate(inspect, { exclude: repeats, isWhole: index === 0 });
    const isOwn = headings.length === 1 && (heading ? heading.test(headings[0]) : !deadEnds.test(headings[0]));
    if (!isOwn) report(`has the headings ${JSON.stringify(headings)}`);
    found.forEach(report);
    // Only a reload leaves the error screen.
    if (headings[0] === "Something went wrong") await page.goto("/").then(addAxe);
  }
  return [...faults];
}
