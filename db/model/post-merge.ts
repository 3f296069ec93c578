// Joins what two people have done to one post. Only a text that both changed needs a choice.
import type { OtherChannel, PostContent } from "./posts";
import { isSame } from "./values";
import type { Channel } from "./vocabulary";

/** One of a post's texts. Without a channel, it is the post's own. */
export interface TextPlace {
  channel?: Channel;
  field: "caption" | "title";
}

function newer<Value>(base: Value, mine: Value, theirs: Value): Value {
  return isSame(base, mine) ? theirs : mine;
}

/** What one removed stays if the other has worked on it. */
function mergeLists<Item>(
  sides: [base: Item[], mine: Item[], theirs: Item[]],
  keyOf: (item: Item) => string,
  mergeItem: (base: Item | undefined, mine: Item, theirs: Item) => Item,
): Item[] {
  const [base = [], mine = [], theirs = []] = sides.map((items) => items.map(keyOf));
  return [...new Set([...newer(base, mine, theirs), ...theirs, ...mine])].flatMap((key) => {
    const [old, my, their] = sides.map((items) => items.find((item) => keyOf(item) === key));
    if (my && their) return [mergeItem(old, my, their)];
    const left = my ?? their;
    return left && !isSame(old, left) ? [left] : [];
  });
}

/** Where the two clash, `merged` has my text. */
export function mergeContent(
  base: PostContent,
  mine: PostContent,
  theirs: PostContent,
): { merged: PostContent; clashes: TextPlace[] } {
  const clashes: TextPlace[] = [];
  const text = <Text extends string | null>(place: TextPlace, old: Text, my: Text, their: Text): Text => {
    if (my !== old && their !== old && my !== their) clashes.push(place);
    return newer(old, my, their);
  };
  const channel = newer(base.channel, mine.channel, theirs.channel);
  const others = mergeLists<OtherChannel>(
    [base.other_channels, mine.other_channels, theirs.other_channels],
    (other) => other.channel,
    (old, my, their) => ({
      channel: my.channel,
      caption: text({ channel: my.channel, field: "caption" }, old?.caption ?? null, my.caption, their.caption),
      title: text({ channel: my.channel, field: "title" }, old?.title ?? null, my.title, their.title),
    }),
  );
  const merged = {
    channel,
    format: newer(base.format, mine.format, theirs.format),
    caption: text({ field: "caption" }, base.caption, mine.caption, theirs.caption),
    title: text({ field: "title" }, base.title, mine.title, theirs.title),
    other_channels: others.filter((other) => other.channel !== channel),
    media: mergeLists(
      [base.media, mine.media, theirs.media],
      ({ file_id }) => file_id,
      (old, my, their) => newer(old ?? their, my, their),
    ),
  };
  return { merged, clashes };
}
