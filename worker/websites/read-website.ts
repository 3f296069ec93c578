import { and, count, eq, gt, isNull } from "drizzle-orm";
import { type ReadingReason, readingLimits } from "../../db/model/reading-vocabulary";
import type { NewWebsiteReading, WebsiteReading } from "../../db/model/website-readings";
import { companies } from "../../db/schema/parties";
import { websiteReadings as table } from "../../db/schema/website-readings";
import { commit } from "../lib/commit";
import { type Env, type SignedInCtx, secondsFromNow } from "../lib/context";
import { newId } from "../lib/drafts";
import { only } from "../lib/load";
import { invalid, Problem } from "../lib/problems";
import { idTaken } from "../lib/records";
import { loadSubject } from "../lib/subjects";
import { decodePage } from "./decode-page";
import { findValues } from "./find-values";
import { selectReading } from "./readings";
import { scanPage } from "./scan-page";
import { isVisitFailure, VisitError, visit } from "./visit";

type Result = Pick<
  typeof table.$inferInsert,
  "outcome" | "reason" | "detail" | "final_address" | "page_bytes" | "found"
>;

/** Revel chose not to ask for the page, as against asking in vain. */
const refusals: ReadingReason[] = ["not_public", "robots_disallowed", "robots_unavailable"];

async function readPage(env: Env, address: string): Promise<Result> {
  try {
    const { url, headers, body } = await visit(
      env,
      address,
      "text/html,application/xhtml+xml",
      readingLimits.pageBytes,
    );
    const contentType = headers.get("Content-Type");
    if (contentType && !/html/i.test(contentType))
      throw new VisitError("not_html", "This address leads to a file, not to a web page.");
    const found = findValues(await scanPage(decodePage(body, contentType)), url);
    return { outcome: "read", final_address: url.href, page_bytes: body.length, found };
  } catch (error) {
    if (!isVisitFailure(error)) throw error;
    const { reason, message: detail } = error;
    return { outcome: refusals.includes(reason) ? "refused" : "failed", reason, detail, found: {} };
  }
}

function tooManyReadings(): Problem {
  const detail = `You can read ${readingLimits.perPersonAndHour} websites an hour. Try again later.`;
  return new Problem(429, "too_many_readings", detail, { retryAfterSeconds: 600 });
}

/** Reads the page and stores the run, whatever came of it. The company stays as it is. */
export async function readWebsite(ctx: SignedInCtx, input: NewWebsiteReading): Promise<WebsiteReading> {
  const { id = newId(), company_id } = input;
  const user_id = ctx.actor.id;
  const isRecent = and(eq(table.user_id, user_id), gt(table.created_at, secondsFromNow(ctx, -3600)));
  const isCompany = and(eq(companies.id, company_id), isNull(companies.deleted_at));
  const [subject, [company], [earlier], recent] = await Promise.all([
    loadSubject(ctx, "company", company_id),
    ctx.read(ctx.db.select({ website: companies.website }).from(companies).where(isCompany)),
    ctx.read(selectReading(ctx, id)),
    ctx.read(ctx.db.select({ count: count() }).from(table).where(isRecent)),
  ]);
  if (earlier && earlier.company_id !== company_id) throw idTaken();
  if (earlier) return earlier;
  const address = input.address ?? company?.website;
  if (!address) throw invalid({ address: "This company has no website yet. Enter its address." });
  if (only(recent).count >= readingLimits.perPersonAndHour) throw tooManyReadings();

  const began = performance.now();
  const result = await readPage(ctx.env, address);
  const duration_ms = Math.round(performance.now() - began);
  if (result.outcome === "read" && !company?.website) result.found.website = address;
  const row = { ...result, id, user_id, company_id, address, duration_ms, accepted: [], created_at: ctx.now };
  return commit(ctx, () => ({
    statements: [ctx.db.insert(table).values(row).onConflictDoNothing()],
    occurrences: [{ subject, action: "website_read" }],
    answer: { query: selectReading(ctx, id), decode: (rows) => only(rows as WebsiteReading[]) },
  }));
}
