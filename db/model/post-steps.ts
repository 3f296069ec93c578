// How a post moves from a slot to its publication. No Zod: the editor asks the same questions.
import type { Media, Post, PostContent } from "./posts";
import { type Channel, channels, type PostStatus, postFormats } from "./vocabulary";

export const postLimits = { captionLength: 70_000, titleLength: 500, altLength: 1000, media: 20 } as const;

export const contentFields = [
  "channel",
  "format",
  "caption",
  "title",
  "other_channels",
  "media",
] as const satisfies (keyof PostContent)[];

export function contentOf({ channel, format, caption, title, other_channels, media }: PostContent): PostContent {
  return { channel, format, caption, title, other_channels, media };
}

export function hasContent({ caption, media }: PostContent): boolean {
  return caption.trim() !== "" || media.length > 0;
}

export function channelsOf({ channel, other_channels }: Pick<PostContent, "channel" | "other_channels">): Channel[] {
  return [channel, ...other_channels.map((other) => other.channel)];
}

/** What the post says on one of its channels. */
export function wordsOn(content: PostContent, channel: Channel): Pick<PostContent, "caption" | "title"> {
  const own = content.other_channels.find((other) => other.channel === channel);
  return { caption: own?.caption ?? content.caption, title: own?.title ?? content.title };
}

export function isVideo({ content_type }: Media): boolean {
  return content_type.startsWith("video/");
}

const nameLength = 60;

/** For a post that was given no name. */
export function nameFor({ theme, caption, channel, format }: Pick<Post, "theme"> & PostContent): string {
  const [firstLine = ""] = caption.trim().split(/[\r\n]/);
  const letters = Array.from(
    new Intl.Segmenter().segment(firstLine.slice(0, 3 * nameLength)),
    ({ segment }) => segment,
  );
  const start = letters.slice(0, nameLength).join("").trim().toWellFormed();
  const opening = letters.length > nameLength ? `${start.replace(/[.,;:…]+$/, "")}…` : start;
  return theme || opening || `${channels[channel]} ${postFormats[format].toLowerCase()}`;
}

/** The client sees, or has approved, exactly this version. */
export function isShownToClient(status: PostStatus): boolean {
  return status === "awaiting_approval" || status === "approved";
}

/** An approval belongs to the version that was seen, so an edit asks again. */
export function statusAfterEdit(status: PostStatus, content: PostContent): PostStatus {
  if (status === "planned") return hasContent(content) ? "draft" : "planned";
  if (!isShownToClient(status)) return status;
  return hasContent(content) ? "awaiting_approval" : "draft";
}

type Marks = Pick<Post, "approval_requested_at" | "approved_at" | "change_rounds" | "published_at">;

/** What a post notes when it enters a status. */
export function marksOnEntering(status: PostStatus, post: Marks, now: string): Partial<Marks> {
  if (status === "published") return { published_at: post.published_at ?? now };
  // Taking a publication back leaves its approval as it was.
  if (status === "approved") return { approved_at: post.approved_at ?? now, published_at: null };
  return {
    approved_at: null,
    published_at: null,
    ...(status === "awaiting_approval" && { approval_requested_at: post.approval_requested_at ?? now }),
    ...(status === "changes_requested" && { change_rounds: post.change_rounds + 1 }),
  };
}
