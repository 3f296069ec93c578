// The one private link of a document, such as an invoice. Revoking it deletes its row.
import { eq, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { automation } from "../../db/model/permissions";
import { workspace } from "../../db/schema/people";
import type { Effects } from "./changes";
import type { BaseCtx, Ctx } from "./context";
import { computed, type Statement } from "./database";
import { type LinkedPage, newPrivateLink, unsealLink } from "./private-links";
import { Problem } from "./problems";
import { insertRows } from "./rows";
import { hashToken } from "./secrets";

type LinkTable = SQLiteTable & Record<"token_hash" | "sealed_token", SQLiteColumn>;

interface StoredLink {
  exists: boolean;
  /** Null also for one that cannot be shown again. */
  url: string | null;
  /** Deletes it. If another has taken its place, the verb runs again. */
  drop: Effects;
  /** Makes a new one in its place. */
  replace: () => Promise<Effects & { url: string }>;
}

export interface DocumentLinks {
  read: (ctx: BaseCtx, id: string) => Promise<StoredLink>;
  /** Gives a link to those that have none. */
  ensure: (ctx: BaseCtx, ids: readonly string[]) => Promise<Statement[]>;
  /** With Automation's rights: read nothing but this document. */
  open: (ctx: BaseCtx, token: string) => Promise<{ ctx: Ctx; id: string }>;
}

export function linkNotValid(): Problem {
  return new Problem(404, "not_found", "This link is not valid. Ask the sender for a new one.");
}

export function documentLinks(page: LinkedPage, table: LinkTable, owner: SQLiteColumn): DocumentLinks {
  const selection = {
    id: computed<string>("id", sql`${owner}`),
    token_hash: computed<string>("token_hash", sql`${table.token_hash}`),
    sealed_token: computed<string>("sealed_token", sql`${table.sealed_token}`),
  };
  return {
    read: async (ctx, id) => {
      const [link] = await ctx.read(ctx.db.select(selection).from(table).where(eq(owner, id)));
      const holds = sql`(select ${table.token_hash} from ${table} where ${owner} = ${id}) is ${link?.token_hash ?? null}`;
      const drop = {
        guards: [{ name: "link_unchanged", holds }],
        statements: [ctx.db.delete(table).where(eq(owner, id))],
      };
      const replace: StoredLink["replace"] = async () => {
        const made = await newPrivateLink(ctx, page);
        const insert = insertRows(ctx, table, [{ ...made, [owner.name]: id }]);
        return { url: made.url, guards: drop.guards, statements: [...drop.statements, ...insert] };
      };
      return { exists: Boolean(link), url: await unsealLink(ctx, page, link), drop, replace };
    },
    ensure: async (ctx, ids) => {
      const rows = await Promise.all(
        ids.map(async (id) => ({ ...(await newPrivateLink(ctx, page)), [owner.name]: id })),
      );
      return insertRows(ctx, table, rows, { skipExisting: true });
    },
    open: async (ctx, token) => {
      const hash = await hashToken(token);
      const [[link], [settings]] = await Promise.all([
        ctx.read(ctx.db.select(selection).from(table).where(eq(table.token_hash, hash))),
        ctx.read(ctx.db.select().from(workspace)),
      ]);
      if (!link || !settings) throw linkNotValid();
      return { ctx: { ...ctx, actor: automation, workspace: settings }, id: link.id };
    },
  };
}
