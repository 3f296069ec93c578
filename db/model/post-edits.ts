// The changes that the editor makes to a post's content, and the words for them. No Zod here.
import type { TextPlace } from "./post-merge";
import { channelsOf, isVideo, wordsOn } from "./post-steps";
import type { Media, PostContent } from "./posts";
import { isSame } from "./values";
import { type Channel, channels } from "./vocabulary";

/** Null makes another channel share the post's own text again. */
export function withText(content: PostContent, { channel, field }: TextPlace, text: string | null): PostContent {
  if (!channel || channel === content.channel)
    return { ...content, [field]: field === "caption" ? (text ?? "") : text };
  const other_channels = content.other_channels.map((other) =>
    other.channel === channel ? { ...other, [field]: text } : other,
  );
  return { ...content, other_channels };
}

export function withChannel(content: PostContent, channel: Channel): PostContent {
  if (channelsOf(content).includes(channel)) return content;
  return { ...content, other_channels: [...content.other_channels, { channel, caption: null, title: null }] };
}

/** The channels that stay keep their words, also when the first one goes. */
export function withoutChannel(content: PostContent, channel: Channel): PostContent {
  const [next, ...rest] = content.other_channels;
  if (channel !== content.channel || !next)
    return { ...content, other_channels: content.other_channels.filter((other) => other.channel !== channel) };
  const other_channels = rest.map((other) => ({
    ...other,
    caption: other.caption ?? (next.caption === null ? null : content.caption),
    title: other.title ?? (next.title === null ? null : content.title),
  }));
  return { ...content, channel: next.channel, ...wordsOn(content, next.channel), other_channels };
}

function named(media: Media[]): string {
  const videos = media.filter(isVideo).length;
  const images = media.length - videos;
  return [
    images && (images > 1 ? `${images} images` : "an image"),
    videos && (videos > 1 ? `${videos} videos` : "a video"),
  ]
    .filter(Boolean)
    .join(" and ");
}

/** Such as "added 2 images". */
export function mediaChanges(before: Media[], after: Media[]): string[] {
  const isAmong = (list: Media[]) => (item: Media) => list.some(({ file_id }) => file_id === item.file_id);
  const [added, removed] = [
    after.filter((item) => !isAmong(before)(item)),
    before.filter((item) => !isAmong(after)(item)),
  ];
  const orders = [before.filter(isAmong(after)), after.filter(isAmong(before))].map((kept) =>
    kept.map(({ file_id }) => file_id),
  );
  const described = after.filter((item) => before.some((old) => old.file_id === item.file_id && old.alt !== item.alt));
  return [
    added.length && `added ${named(added)}`,
    removed.length && `removed ${named(removed)}`,
    !isSame(orders[0], orders[1]) && "reordered the media",
    described.length && `edited the alt text of ${named(described)}`,
  ].filter((line) => typeof line === "string");
}

type Channelled = Pick<PostContent, "channel" | "other_channels">;

/** Such as "added the channel X". */
export function channelChanges(before: Channelled, after: Channelled): string[] {
  const [old, now] = [channelsOf(before), channelsOf(after)];
  return [
    ...now.filter((channel) => !old.includes(channel)).map((channel) => `added the channel ${channels[channel]}`),
    ...old.filter((channel) => !now.includes(channel)).map((channel) => `removed the channel ${channels[channel]}`),
  ];
}

interface TextChange {
  /** Such as "caption", or "caption for X". */
  label: string;
  from: string;
  to: string;
}

/** A text that another channel only shares is told of once. */
export function textChanges(before: PostContent, after: PostContent): TextChange[] {
  const changes = channelsOf(after).flatMap((channel, index) =>
    (["title", "caption"] as const).flatMap((field) => {
      const hasOwn = [before, after].some(({ other_channels }) =>
        other_channels.some((other) => other.channel === channel && other[field] !== null),
      );
      if (index && !hasOwn) return [];
      const [from, to] = [wordsOn(before, channel)[field] ?? "", wordsOn(after, channel)[field] ?? ""];
      return [{ label: index ? `${field} for ${channels[channel]}` : field, from, to }];
    }),
  );
  return changes.filter(({ from, to }) => from !== to);
}
