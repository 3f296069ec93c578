import { sql } from "drizzle-orm";
import type { DealPhrases } from "../../db/model/deal-actions";
import { deals } from "../../db/schema/deals";
import type { Ctx } from "../lib/context";

const latestDeals = 1000;
const offered = 30;

/** What the latest deals use most. Offering these keeps one source from being spelled in three ways. */
export async function usedPhrases(ctx: Ctx): Promise<DealPhrases> {
  const commonest = async (field: "source" | "lost_reason"): Promise<string[]> => {
    const rows = await ctx.read(
      ctx.db
        .select({ phrase: sql<string>`phrase`.as("phrase") })
        .from(
          sql`(select ${deals[field]} as phrase from ${deals} where deleted_at is null order by updated_at desc limit ${latestDeals})`,
        )
        .where(sql`phrase is not null`)
        .groupBy(sql`phrase`)
        .orderBy(sql`count(*) desc, phrase`)
        .limit(offered),
    );
    return rows.map(({ phrase }) => phrase);
  };
  const [sources, lost_reasons] = await Promise.all([commonest("source"), commonest("lost_reason")]);
  return { sources, lost_reasons };
}
