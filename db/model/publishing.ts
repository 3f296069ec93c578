// What is known of a post once it is due. No Zod here: the browser asks the same questions.
import { channelsOf } from "./post-steps";
import type { Post, PostContent } from "./posts";
import { type Channel, postStatuses, valuesOf } from "./vocabulary";

export const resultKinds = {
  reach: "Reach",
  views: "Views",
  likes: "Likes",
  comments: "Comments",
  shares: "Shares",
  saves: "Saves",
  clicks: "Clicks",
} as const;

/** When a post goes out that was given a day alone. */
export const usualTime = "09:00";

export const unpublishedStatuses = valuesOf(postStatuses).filter((status) => status !== "published");

export const largestResult = 1e12;

/** "1200", "1,200", "1.200" and "1 200" are one number, and so is "1.2K", as the networks show it. Null if it is none. */
export function parseResult(typed: string): number | null {
  const text = typed.trim();
  const [, rounded, scale] = /^(\d{1,3}(?:[.,]\d\d?)?) ?([km])$/i.exec(text) ?? [];
  if (rounded) return Math.round(Number(rounded.replace(",", ".")) * (scale?.toLowerCase() === "k" ? 1e3 : 1e6));
  return /^(\d{1,12}|\d{1,3}([.,\s'’]\d{3}){1,3})$/.test(text) ? Number(text.replace(/\D/g, "")) : null;
}

export function isDue({ status, publish_at }: Pick<Post, "status" | "publish_at">, now: string): boolean {
  return status !== "published" && publish_at !== null && publish_at <= now;
}

/** What changes when one channel takes the place of another. It keeps the caption, and the other channels stay. */
export function withChannelSwapped(post: PostContent, from: Channel, to: Channel): Partial<PostContent> {
  if (from === post.channel || !channelsOf(post).includes(from)) return { channel: to };
  return {
    other_channels: post.other_channels.map((other) => (other.channel === from ? { ...other, channel: to } : other)),
  };
}
