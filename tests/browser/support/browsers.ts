// Loading the app into a new browser context costs more than most tests do. So contexts are kept: each test gets a
// new tab with empty storage, in a process that has already fetched and compiled the app.
const anchorPath = "/logo.svg";

/** A set clock, for one, cannot be taken off a context again. */
function onLastingChange(context, report) {
  for (const [owner, methods] of [
    [context, ["addInitScript", "exposeBinding", "exposeFunction", "routeWebSocket", "setExtraHTTPHeaders"]],
    [context.clock, ["install", "setFixedTime", "setSystemTime", "pauseAt", "fastForward", "runFor"]],
  ]) {
    for (const method of methods) {
      const original = owner[method].bind(owner);
      owner[method] = (...args) => {
        report();
        return original(...args);
      };
    }
  }
}

/** Lends contexts, and takes them back. One is lent to a single visitor at a time. */
export function contextPool(browser) {
  const idle = [];

  async function open(key, options) {
    const context = await browser.newContext(options);
    // This tab keeps the process alive, and reaches the origin's storage.
    const anchor = await context.newPage();
    await anchor.goto(anchorPath);
    const kept = { key, context, anchor, isSpoiled: false };
    onLastingChange(context, () => (kept.isSpoiled = true));
    return kept;
  }

  return {
    borrow: async (options, stored) => {
      const key = JSON.stringify(options);
      const index = idle.findLastIndex((kept) => kept.key === key);
      const lent = index < 0 ? await open(key, options) : idle.splice(index, 1)[0];
      await lent.anchor.evaluate((stored) => {
        localStorage.clear();
        for (const [name, value] of Object.entries(stored)) if (value) localStorage.setItem(name, value);
      }, stored);
      return lent;
    },

    giveBack: async (lent) => {
      const { context, anchor } = lent;
      if (lent.isSpoiled || anchor.isClosed()) return context.close();
      for (const page of context.pages()) if (page !== anchor) await page.close();
      await Promise.all([
        context.clearCookies(),
        context.clearPermissions(),
        context.setOffline(false),
        context.unrouteAll({ behavior: "ignoreErrors" }),
      ]);
      idle.push(lent);
      if (idle.length > 5) await idle.shift().context.close();
    },
  };
}
