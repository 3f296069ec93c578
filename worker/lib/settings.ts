import { eq } from "drizzle-orm";
import type { z } from "zod";
import { settings } from "../../db/schema/everywhere";
import type { Effects } from "./changes";
import type { BaseCtx } from "./context";
import { decrypt, encrypt } from "./secrets";

export interface Setting<Value> {
  read: (ctx: BaseCtx) => Promise<Value>;
  write: (ctx: BaseCtx, value: Value) => Promise<Effects>;
}

/** A value that may hold secrets, stored encrypted. Its schema gives each field's default. */
export function defineSetting<Value>(key: string, schema: z.ZodType<Value>): Setting<Value> {
  return {
    read: async (ctx) => {
      const [stored] = await ctx.read(ctx.db.select().from(settings).where(eq(settings.key, key)));
      return schema.parse(stored ? JSON.parse(await decrypt(ctx.env, stored.value)) : {});
    },
    write: async (ctx, plain) => {
      const value = await encrypt(ctx.env, JSON.stringify(plain));
      return {
        statements: [
          ctx.db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } }),
        ],
      };
    },
  };
}
