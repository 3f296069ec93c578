import { type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { type UsageGrouping, UsageRow } from "../../db/model/ai-requests";
import { aiErrors, aiTools, replySources } from "../../db/model/ai-vocabulary";
import type { Period } from "../../db/model/periods";
import type { Vocabulary } from "../../db/model/vocabulary";
import type { AppEnv, Ctx } from "../lib/context";
import { reportRoute, selectRows } from "../lib/report";
import { clientNameOfRequest } from "./requests";

interface Grouping {
  key: SQL;
  name?: SQL;
  labels?: Vocabulary;
  isInTime?: boolean;
}

const groupings: Record<UsageGrouping, Grouping> = {
  day: { key: sql`day`, isInTime: true },
  month: { key: sql`substr(day, 1, 7)`, isInTime: true },
  tool: { key: sql`tool`, labels: aiTools },
  client: { key: sql`client_id`, name: clientNameOfRequest },
  member: { key: sql`user_id`, name: sql`select name from users where users.id = ai_requests.user_id` },
  source: { key: sql`source`, labels: replySources },
  error: { key: sql`error_code`, labels: aiErrors },
};

async function readUsage(ctx: Ctx, { from, to }: Period, grouping: Grouping): Promise<UsageRow[]> {
  const { key, name = key, labels, isInTime } = grouping;
  const rows = await selectRows<UsageRow>(
    ctx,
    Object.keys(UsageRow.shape),
    sql`select ${key} as "key", (${name}) as name, count(*) as request_count,
        sum(status = 'failed') as failed_count, sum(source = 'pasted') as pasted_count,
        coalesce(sum(input_tokens), 0) as input_tokens, coalesce(sum(output_tokens), 0) as output_tokens
      from ai_requests indexed by ai_requests_by_day
      where day between ${from} and ${to} and ${key} is not null group by 1`,
    isInTime ? sql`1` : sql`3 desc, 2`,
  );
  return rows.map((row) => ({ ...row, name: labels?.[row.key] ?? row.name }));
}

export const usageRoutes = new Hono<AppEnv>();
for (const [by, grouping] of Object.entries(groupings)) {
  usageRoutes.get(
    `/ai-usage-by-${by}`,
    reportRoute(`ai-usage-by-${by}`, UsageRow, {
      summary: `AI requests and tokens by ${by}`,
      needs: "usage.read",
      read: (ctx, period) => readUsage(ctx, period, grouping),
    }),
  );
}
