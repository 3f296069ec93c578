import { type BaseCtx, ownOrigin } from "../lib/context";
import type { Problem } from "../lib/problems";
import { authCodeOf } from "./protocol";

// Tokens ride in the fragment, which a browser carries along through whatever the worker would redirect to.
const notAPage = /^\/(\/|api\/|auth\/v1)/i;

function isPage({ pathname }: URL): boolean {
  try {
    return !notAPage.test(decodeURIComponent(pathname));
  } catch {
    return false;
  }
}

/** The target if it is a page of our own site, and else the site's front page. */
export function ownPage(ctx: BaseCtx, target: string | null | undefined): URL {
  const site = new URL(ctx.env.SITE_URL);
  const url = target && target.length <= 2000 ? URL.parse(target, site.href) : null;
  const isOurs = url && [site.origin, ownOrigin(ctx)].some((origin) => url.href.startsWith(`${origin}/`));
  return isOurs && isPage(url) ? url : site;
}

export function redirect(to: URL | string, status: 302 | 303 = 303): Response {
  return new Response(null, {
    status,
    headers: { Location: String(to), "Cache-Control": "no-store", "Referrer-Policy": "no-referrer" },
  });
}

export function withQuery(page: URL, params: Record<string, string>): URL {
  const url = new URL(page);
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
  return url;
}

export function withFragment(page: URL, params: Record<string, string>): URL {
  return new URL(`#${new URLSearchParams(params)}`, page);
}

export function withError(page: URL, problem: Problem): URL {
  const error = problem.status >= 500 ? "server_error" : "access_denied";
  const params = { error, error_code: authCodeOf(problem), error_description: problem.message };
  return withFragment(withQuery(page, params), params);
}
