import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { settings } from "../../db/schema/everywhere";
import { answering, type Changes, type Effects } from "./changes";
import type { BaseCtx } from "./context";
import { logError } from "./problems";
import { decrypt, encrypt } from "./secrets";

export interface Setting<Value> {
  read: (ctx: BaseCtx) => Promise<Value>;
  write: (ctx: BaseCtx, value: Value) => Promise<Effects>;
  /** Changes the stored value, without undoing a change that someone makes at the same time. */
  update: (ctx: BaseCtx, change: (value: Value) => Value) => Promise<Changes<Value>>;
}

/** A value that may hold secrets, stored encrypted. Its schema gives each field's default. */
export function defineSetting<Value>(key: string, schema: z.ZodType<Value>): Setting<Value> {
  const readStored = async (ctx: BaseCtx): Promise<{ sealed: string | null; value: Value }> => {
    const [stored] = await ctx.read(ctx.db.select().from(settings).where(eq(settings.key, key)));
    // What was sealed under another SECRET_KEY is lost, and must not keep the admin from entering it again.
    const json =
      stored &&
      (await decrypt(ctx.env, stored.value).catch((error) => logError(`The setting ${key} cannot be read`, error)));
    return { sealed: stored?.value ?? null, value: schema.parse(json ? JSON.parse(json) : {}) };
  };
  const write: Setting<Value>["write"] = async (ctx, plain) => {
    const value = await encrypt(ctx.env, JSON.stringify(plain));
    return {
      statements: [
        ctx.db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } }),
      ],
    };
  };
  return {
    read: async (ctx) => (await readStored(ctx)).value,
    write,
    update: async (ctx, change) => {
      const { sealed, value } = await readStored(ctx);
      const changed = change(value);
      const holds = sql`(select ${settings.value} from ${settings} where ${settings.key} = ${key}) is ${sealed}`;
      return answering(changed, { ...(await write(ctx, changed)), guards: [{ name: "setting_unchanged", holds }] });
    },
  };
}
