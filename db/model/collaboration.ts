import { z } from "zod";
import { entityNames } from "./entities";
import { id, line, longText, moment, storedId } from "./fields";
import { limits } from "./limits";

const Attachment = z.object({
  id: storedId,
  entity: z.enum(entityNames),
  record_id: storedId,
  user_id: storedId,
  user_name: z.string().nullable(),
  created_at: moment,
  deleted_at: moment.nullable(),
});

export const Comment = Attachment.extend({
  text: z.string().describe("Markdown, as it was typed."),
  mentions: z.array(
    z.object({ user_id: storedId, text: z.string().describe("The mention as it stands in the text.") }),
  ),
  edited_at: moment.nullable(),
}).meta({ id: "Comment" });
export type Comment = z.infer<typeof Comment>;

const commentText = longText.refine((text) => text.trim() !== "", "Write a comment.");

export const NewComment = z.strictObject({ id: id.optional(), text: commentText });
export type NewComment = z.infer<typeof NewComment>;

export const CommentPatch = z.strictObject({
  text: commentText,
  expected: z.strictObject({ text: z.string() }).optional().describe("409 if the text is another by now."),
});
export type CommentPatch = z.infer<typeof CommentPatch>;

export const StoredFile = Attachment.extend({
  name: z.string(),
  record_name: z.string(),
  content_type: z.string(),
  size: z.int().describe("In bytes."),
  preview: z.enum(["image", "video", "audio"]).nullable().describe("The element that can show the file."),
  url: z.string().describe("Needs no header. Good for at least 30 minutes."),
}).meta({ id: "File" });
export type StoredFile = z.infer<typeof StoredFile>;

export const NewFile = z.strictObject({
  id: id.optional(),
  name: line(limits.fileNameLength)
    // Marks of direction can make "gpj.exe" read as "exe.jpg".
    .overwrite((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").replace(/[/\\]/g, "_"))
    .min(1, "Give the file's name."),
});
export type NewFile = z.infer<typeof NewFile>;

export const Followers = z
  .object({ items: z.array(z.object({ id: storedId, name: z.string() })), is_following: z.boolean() })
  .meta({ id: "Followers" });
export type Followers = z.infer<typeof Followers>;
