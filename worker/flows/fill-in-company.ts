import { eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { Company } from "../../db/model/companies";
import { salesLimits } from "../../db/model/pipeline";
import type { FoundField } from "../../db/model/reading-vocabulary";
import { Acceptance, type WebsiteReading } from "../../db/model/website-readings";
import { websiteReadings } from "../../db/schema/website-readings";
import type { Area } from "../lib/area";
import { type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { replacePicture } from "../lib/pictures";
import { invalid } from "../lib/problems";
import { changing, single } from "../lib/records";
import { route } from "../lib/route";
import { companies } from "../sales/companies";
import { fetchLogo } from "../websites/logo";
import { loadReading } from "../websites/readings";

/** Social links join those that the company has; any other value takes the place of the present one. */
function acceptedValues({ found }: WebsiteReading, fields: FoundField[], company: Company): Partial<Company> {
  const values = Object.fromEntries(fields.filter((field) => field !== "logo").map((field) => [field, found[field]]));
  if (!fields.includes("social_links")) return values;
  const social_links = [...new Set([...company.social_links, ...(found.social_links ?? [])])];
  if (social_links.length > salesLimits.listEntries)
    throw invalid({ social_links: `A company can have at most ${salesLimits.listEntries} social links.` });
  return { ...values, social_links };
}

async function fillIn(
  ctx: Ctx,
  reading: WebsiteReading,
  fields: FoundField[],
  logoId?: string,
): Promise<Changes<Company>> {
  const company = await load(ctx, companies, reading.company_id);
  const values = { ...acceptedValues(reading, fields, company), logo_id: logoId };
  const edits = draftEdit(ctx, companies, company, values, { action: "filled_in" });
  const accepted = sql`(select json_group_array(value) from (
    select value from json_each(${websiteReadings.accepted}) union select value from json_each(${JSON.stringify(fields)})))`;
  return join(single(changing(ctx, companies, [company.id], edits)), {
    statements: [ctx.db.update(websiteReadings).set({ accepted }).where(eq(websiteReadings.id, reading.id))],
  });
}

async function acceptValues(ctx: Ctx, readingId: string, fields: FoundField[]): Promise<Company> {
  const reading = await loadReading(ctx, readingId);
  const missing = fields.find((field) => reading.found[field] === undefined);
  if (missing) throw invalid({ fields: `This reading found no ${missing}.` });
  if (!fields.includes("logo")) return commit(ctx, () => fillIn(ctx, reading, fields));
  const { logo_id } = await load(ctx, companies, reading.company_id);
  const logo = await fetchLogo(ctx, reading);
  return replacePicture(ctx, logo_id, logo, (id) => fillIn(ctx, reading, fields, id ?? undefined));
}

const acceptRoutes = new Hono<AppEnv>().post(
  "/:id/accept",
  route(
    {
      summary: "Give a company chosen values that a reading of its website found",
      needs: "company.update",
      json: Acceptance,
      answers: Company,
    },
    (ctx, { id, json }) => acceptValues(ctx, id, json.fields),
  ),
);

export const fillInCompanyFlow: Area = { routes: { "/website-readings": acceptRoutes } };
