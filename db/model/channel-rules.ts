// Whether a post fits a channel. What does not fit is a warning, and can be saved all the same. No Zod here.
import { type Counting, type Measure, measure } from "./caption-length";
import { type CaptionPart, captionParts } from "./caption-parts";
import type { ChannelLimit, ChannelLimits } from "./channel-limits";
import { type Channel, channels } from "./vocabulary";
import { counted } from "./words";

const open = { title: null, hashtags: null, media: null };

export const usualChannelLimits: ChannelLimits = {
  instagram: { ...open, caption: 2200, hashtags: 5 },
  tiktok: { ...open, caption: 2200 },
  x: { ...open, caption: 280, media: 4 },
  linkedin: { ...open, caption: 3000 },
  facebook: { ...open, caption: 63_206 },
  youtube: { ...open, caption: 5000, title: 100, media: 1 },
};

export const countings: Record<Channel, Counting> = {
  instagram: "characters",
  tiktok: "utf16",
  x: "weighted",
  linkedin: "characters",
  facebook: "characters",
  youtube: "bytes",
};

export function hasTitle(channel: Channel): boolean {
  return channel === "youtube";
}

export function captionLabel(channel: Channel): string {
  return hasTitle(channel) ? "Description" : "Caption";
}

export interface Fit {
  caption: Measure;
  title: Measure;
  hashtags: CaptionPart[];
  /** Whole sentences. Empty if all fits. */
  warnings: string[];
}

interface Checked {
  caption: string;
  title?: string | null;
  media?: readonly unknown[];
}

export function fitOn(channel: Channel, post: Checked, limit: ChannelLimit): Fit {
  const titleText = (hasTitle(channel) && post.title) || "";
  const caption = measure(post.caption, countings[channel], limit.caption);
  const title = measure(titleText, "characters", limit.title ?? undefined);
  const hashtags = captionParts(post.caption).filter(({ kind }) => kind === "hashtag");
  const files = post.media?.length ?? 0;
  const over = (what: string, count: number, most: number | null, unit: string): string | false =>
    most !== null &&
    count > most &&
    `The ${what} is ${counted(count - most, unit)} over ${channels[channel]}'s limit of ${most.toLocaleString("en")}.`;
  const warnings = [
    over("title", title.length, limit.title, "character"),
    over(
      captionLabel(channel).toLowerCase(),
      caption.length,
      limit.caption,
      countings[channel] === "bytes" ? "byte" : "character",
    ),
    over(captionLabel(channel).toLowerCase(), hashtags.length, limit.hashtags, "hashtag"),
    limit.media !== null &&
      files > limit.media &&
      `${channels[channel]} takes ${counted(limit.media, "file")} at most, and this post has ${files}.`,
    channel === "youtube" &&
      /[<>]/.test(titleText + post.caption) &&
      "YouTube takes no < or > in a title or description.",
  ];
  return { caption, title, hashtags, warnings: warnings.filter((warning) => warning !== false) };
}
