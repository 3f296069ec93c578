// Fetching from a company's site as a polite robot.
import robotsParser from "robots-parser";
import { type ReadingReason, readingLimits } from "../../db/model/reading-vocabulary";
import type { Env } from "../lib/context";
import { fetchOutside, isOutboundAllowed, OutboundError, type OutsideAnswer } from "../lib/outbound";

const robotName = "RevelBot";

export class VisitError extends Error {
  readonly reason: ReadingReason;

  constructor(reason: ReadingReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function isVisitFailure(error: unknown): error is VisitError | OutboundError {
  return error instanceof VisitError || error instanceof OutboundError;
}

/** RFC 9309: a robots.txt that is not there (4xx) allows everything, and a server in trouble (5xx) nothing. */
function rulesIn({ status, body, isCut }: OutsideAnswer, site: URL): string {
  if (status >= 500) {
    const message = `The robots.txt of ${site.host} answered with error ${status}, so the site counts as closed for now.`;
    throw new VisitError("robots_unavailable", message);
  }
  if (status >= 300) return "";
  const text = new TextDecoder().decode(body);
  // Half a rule would be another rule.
  return isCut ? text.slice(0, text.lastIndexOf("\n") + 1) : text;
}

/** What is at the address, if the robots.txt of every site on the way allows it. */
export async function visit(env: Env, address: string, accept: string, maxBytes: number): Promise<OutsideAnswer> {
  const allowed = env.OUTBOUND_ALLOW;
  const request = {
    signal: AbortSignal.timeout(readingLimits.seconds * 1000),
    maxRedirects: readingLimits.redirects,
    headers: { "User-Agent": `${robotName}/1.0` },
  };
  const rulesBySite = new Map<string, string>();
  const obeyRobots = async (url: URL): Promise<void> => {
    const robotsAddress = `${url.origin}/robots.txt`;
    const rules =
      rulesBySite.get(url.origin) ??
      rulesIn(await fetchOutside(robotsAddress, allowed, { ...request, maxBytes: readingLimits.robotsBytes }), url);
    rulesBySite.set(url.origin, rules);
    if (!robotsParser(robotsAddress, rules).isAllowed(url.href, robotName))
      throw new VisitError("robots_disallowed", `The robots.txt of ${url.host} does not allow reading this.`);
  };

  // Addresses are often noted with http, although their sites have long answered on https.
  const secure = isOutboundAllowed(address, allowed) ? address : address.replace(/^http:/i, "https:");
  const answer = await fetchOutside(secure, allowed, {
    ...request,
    headers: { ...request.headers, Accept: accept },
    maxBytes,
    beforeHop: obeyRobots,
  });
  if (answer.status >= 300)
    throw new VisitError("http_error", `${answer.url.host} answered with error ${answer.status}.`);
  if (answer.isCut) throw new VisitError("too_large", `It is larger than the limit of ${maxBytes / 1_000_000} MB.`);
  return answer;
}
