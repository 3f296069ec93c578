import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { AppEnv } from "./context";
import { log, withRequestId } from "./log";

/** Those of the pages are in web/public/_headers. */
const securityHeaders = Object.entries({
  "Content-Security-Policy": "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
});

// A browser shows a PDF in a page of its own making, which `default-src 'none'` can leave blank.
const pdfPolicy = "script-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Adds the headers that a route has not set itself. */
function secure(headers: Headers): void {
  if (headers.get("Content-Type") === "application/pdf") headers.set("Content-Security-Policy", pdfPolicy);
  for (const [name, value] of securityHeaders) if (!headers.has(name)) headers.set(name, value);
}

/** Gives each answer its security headers, an id, and a line in the log. */
export const everyAnswer: MiddlewareHandler<AppEnv> = (c, next) => {
  const [id, started] = [crypto.randomUUID(), performance.now()];
  return withRequestId(id, async () => {
    await next();
    const { status } = c.res;
    if (status !== 101) {
      // This also copies an answer whose headers cannot be changed.
      c.header("X-Request-Id", id);
      secure(c.res.headers);
    }
    if (status < 500 && c.env.LOG_REQUESTS !== "true") return;
    log(status < 500 ? "info" : "error", "Request", {
      method: c.req.method,
      route: matchedRoutes(c).find(({ method }) => method !== "ALL")?.path ?? null,
      status,
      duration_ms: Math.round(performance.now() - started),
    });
  });
};
