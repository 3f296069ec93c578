import { and, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { authFlows } from "../../db/schema/people";
import { answering, type Changes } from "../lib/changes";
import { type BaseCtx, secondsFromNow } from "../lib/context";
import type { Problem } from "../lib/problems";
import { decrypt, encrypt, hashToken, randomToken } from "../lib/secrets";

interface Flow<Data> {
  /** Answers with the token that leads back to the data. */
  start: (ctx: BaseCtx, data: Data, unclaimed_session_id?: string) => Promise<Changes<string>>;
  /** Gives the data, and the changes that end the flow. Only one caller can commit them. */
  resume: (ctx: BaseCtx, token: string) => Promise<{ data: Data; finish: Changes<Data> }>;
}

interface FlowDefinition<Data> {
  kind: string;
  data: z.ZodType<Data>;
  seconds: number;
  unknown: () => Problem;
  expired?: () => Problem;
}

/** A step of signing in that is finished by a later request, once and soon. */
export function defineFlow<Data>({
  kind,
  data: schema,
  seconds,
  unknown,
  expired = unknown,
}: FlowDefinition<Data>): Flow<Data> {
  return {
    start: async (ctx, data, unclaimed_session_id) => {
      const token = randomToken();
      const row = {
        hash: await hashToken(token),
        kind,
        data: await encrypt(ctx.env, JSON.stringify(data)),
        unclaimed_session_id,
        expires_at: secondsFromNow(ctx, seconds),
      };
      return answering(token, { statements: [ctx.db.insert(authFlows).values(row)] });
    },
    resume: async (ctx, token) => {
      const isFlow = and(eq(authFlows.hash, await hashToken(token)), eq(authFlows.kind, kind));
      const [row] = await ctx.read(ctx.db.select().from(authFlows).where(isFlow));
      if (!row) throw unknown();
      if (row.expires_at <= ctx.now) throw expired();
      const data = schema.parse(JSON.parse(await decrypt(ctx.env, row.data)));
      const finish = answering(data, {
        guards: [
          { name: "flow_open", holds: sql`exists (select 1 from ${authFlows} where ${isFlow})`, problem: unknown() },
        ],
        statements: [ctx.db.delete(authFlows).where(isFlow)],
      });
      return { data, finish };
    },
  };
}
