import {
  channelsOf,
  contentFields,
  hasContent,
  marksOnEntering,
  nameFor,
  statusAfterEdit,
} from "../../db/model/post-steps";
import type { Post } from "../../db/model/posts";
import { isSlotName } from "../../db/model/slots";
import { channels } from "../../db/model/vocabulary";
import type { Ctx } from "../lib/context";
import { conflict, invalid } from "../lib/problems";
import type { Draft } from "../lib/resource";
import { checkPublications } from "./publications";

function checkPlace({ before, after, values, linked }: Draft<Post>): void {
  // Its approvals, files and the client's comments would go along.
  if (before && values.client_id && (before.plan_id ?? before.approval_requested_at))
    throw invalid({ client_id: "A post that has a plan, or was sent for approval, stays with its client." });
  if (linked.plan_id && linked.plan_id.client_id !== after.client_id)
    throw invalid({ plan_id: "Choose a plan of this post's client." });
}

function checkChannels(post: Post): void {
  const all = channelsOf(post);
  const repeated = all.find((name, index) => all.indexOf(name) < index);
  if (repeated) throw invalid({ other_channels: `This post already goes to ${channels[repeated]}.` });
}

function checkMedia({ media }: Post): void {
  if (new Set(media.map(({ file_id }) => file_id)).size < media.length)
    throw invalid({ media: "Name each file once." });
}

/** Until someone names a post, its name follows its theme or its first words. */
function isUnnamed({ before, after, values }: Draft<Post>): boolean {
  if (values.name) return false;
  if (!before || before.name === nameFor(before)) return true;
  return before.status === "planned" && isSlotName(before.name) && Boolean(after.theme || after.caption.trim());
}

export function settlePost(ctx: Ctx, draft: Draft<Post>): Partial<Post> {
  const { before, after, values } = draft;
  checkPlace(draft);
  checkChannels(after);
  checkPublications(draft);
  checkMedia(after);
  const isEdited = !before || contentFields.some((field) => field in values);
  const status = values.status ?? (isEdited ? statusAfterEdit(after.status, after) : after.status);
  if (before?.status === "published" && status === "published" && isEdited)
    throw conflict("post_published", `"${before.name}" is published. Move it back to a draft to change it.`);
  if (values.status === "awaiting_approval" && !hasContent(after))
    throw invalid({ caption: "Write a caption or add media before you ask for approval." });

  // No earlier approval holds for what has just been changed.
  const marked = before && isEdited ? { ...after, approved_at: null } : after;
  return {
    name: isUnnamed(draft) ? nameFor(after) : after.name,
    status,
    ...(before && isEdited && { version: before.version + 1, approved_at: null }),
    ...(status !== before?.status && marksOnEntering(status, marked, ctx.now)),
  };
}
