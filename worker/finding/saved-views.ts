import { and, eq, getTableColumns, isNull, or, type SQL } from "drizzle-orm";
import type { z } from "zod";
import type { Page } from "../../db/model/fields";
import { type NewSavedView, type SavedView, type SavedViewPatch, viewPath } from "../../db/model/finding";
import { may } from "../../db/model/permissions";
import { savedViews } from "../../db/schema/collaboration";
import { answering, type Changes } from "../lib/changes";
import type { SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { forbidden, notFound } from "../lib/problems";
import { idTaken } from "../lib/records";
import { insertRows } from "../lib/rows";
import { newestFirst, Paging } from "../lib/sequence";
import { personName } from "../lib/subjects";

export const SavedViewQuery = Paging.extend({ path: viewPath.optional() });

const selection = { ...getTableColumns(savedViews), user_name: personName("user_name", savedViews.user_id) };

function isVisible({ actor }: SignedInCtx): SQL | undefined {
  return or(
    eq(savedViews.user_id, actor.id),
    may(actor, "saved_view.share") ? eq(savedViews.is_shared, true) : undefined,
  );
}

function authorizeSharing({ actor }: SignedInCtx, { is_shared }: SavedViewPatch): void {
  if (is_shared && !may(actor, "saved_view.share")) throw forbidden("Your role allows private views only.");
}

export async function listViews(
  ctx: SignedInCtx,
  { path, ...paging }: z.infer<typeof SavedViewQuery>,
): Promise<Page<SavedView>> {
  const page = newestFirst(savedViews.sequence, paging);
  const where = and(
    isVisible(ctx),
    isNull(savedViews.deleted_at),
    path ? eq(savedViews.path, path) : undefined,
    page.where,
  );
  return page.of(
    await ctx.read(ctx.db.select(selection).from(savedViews).where(where).orderBy(page.order).limit(page.limit)),
  );
}

export async function loadView(ctx: SignedInCtx, id: string, { withTrash = false } = {}): Promise<SavedView> {
  const [view] = await ctx.read(
    ctx.db
      .select(selection)
      .from(savedViews)
      .where(and(eq(savedViews.id, id), isVisible(ctx))),
  );
  if (!view || (view.deleted_at && !withTrash)) throw notFound("view");
  return view;
}

export async function saveView(
  ctx: SignedInCtx,
  { id = newId(), ...values }: NewSavedView,
): Promise<Changes<SavedView>> {
  authorizeSharing(ctx, values);
  const [earlier] = await ctx.read(ctx.db.select(selection).from(savedViews).where(eq(savedViews.id, id)));
  if (earlier && (earlier.user_id !== ctx.actor.id || earlier.deleted_at)) throw idTaken();
  if (earlier) return answering(earlier);
  const view: SavedView = {
    id,
    query: "",
    is_shared: false,
    ...values,
    user_id: ctx.actor.id,
    user_name: ctx.actor.name,
    created_at: ctx.now,
    updated_at: ctx.now,
    deleted_at: null,
  };
  return answering(view, { statements: insertRows(ctx, savedViews, [view]) });
}

/** Edits, deletes or restores. */
export async function changeView(
  ctx: SignedInCtx,
  id: string,
  patch: SavedViewPatch & { deleted_at?: string | null },
): Promise<Changes<SavedView>> {
  authorizeSharing(ctx, patch);
  const view = await loadView(ctx, id, { withTrash: "deleted_at" in patch });
  if (view.user_id !== ctx.actor.id && !may(ctx.actor, "others.delete"))
    throw forbidden(`Only a manager, or the person who saved "${view.name}", can do this.`);
  const values = { ...patch, updated_at: ctx.now };
  return answering(
    { ...view, ...values },
    { statements: [ctx.db.update(savedViews).set(values).where(eq(savedViews.id, id))] },
  );
}
