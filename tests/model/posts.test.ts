import fc from "fast-check";
import { expect, test } from "vitest";
import { measure } from "../../db/model/caption-length";
import { captionParts } from "../../db/model/caption-parts";
import { fitOn, usualChannelLimits } from "../../db/model/channel-rules";
import { mediaChanges, textChanges, withoutChannel, withText } from "../../db/model/post-edits";
import { mergeContent } from "../../db/model/post-merge";
import { channelsOf, nameFor, wordsOn } from "../../db/model/post-steps";
import { channels } from "../../db/model/vocabulary";
import { checker } from "./support/properties";

const check = checker(300);
const onX = (text) => measure(text, "weighted").length;
const warnings = (channel, post) => fitOn(channel, post, usualChannelLimits[channel]).warnings;
const family = "👨‍👩‍👧‍👦";

test.each([
  ["a".repeat(278) + family, 280],
  ["桜".repeat(141), 282],
  ["https://a.co", 23],
  [`https://example.com/${"long/".repeat(80)}?utm_source=x&a=1#top`, 23],
  ["http://localhost:8080/menu", 23],
  ["https://例え.jp/a", 23],
  ["example.com", 23],
  ["WWW.Example.CO.UK/menu", 23],
  ["café.coffee", 23],
  ["See example.com.", 28],
  ["(example.com/a), ok?", 30],
  ["example.com?", 24],
  ["en.wikipedia.org/wiki/Mole_(sauce)", 23],
  ["詳細example.comへ", 29],
  ["ann@example.com", 15],
  ["photo.jpeg 3.50 e.g.", 20],
  ["🇩🇪👍🏽1️⃣❤️🏴󠁧󠁢󠁳󠁣󠁴󠁿🧑🏿‍🤝‍🧑🏻", 12],
  ["e\u0301", 1],
  ["한".normalize("NFD"), 2],
  ["“Привет” — ©", 12],
  ["…€\n", 5],
])("X counts %j as %i", (text, length) => {
  expect(onX(text)).toBe(length);
});

const word = fc.oneof(
  fc.stringMatching(/^[a-zé]{1,12}$/).map((text) => [text, text.length]),
  fc.stringMatching(/^[さ桜한]{1,6}$/).map((text) => [text, 2 * text.length]),
  fc.constantFrom(family, "🇯🇵", "👋🏾", "☕").map((text) => [text, 2]),
  fc.stringMatching(/^(https:\/\/)?[a-z]{1,20}\.(com|de|studio)(\/[a-z0-9]{1,60})?$/).map((text) => [text, 23]),
);
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme" }),
  fc.array(word).map((words) => words.map(([text]) => text).join(" ")),
);

test("a post on X weighs what its words and spaces do", () => {
  check(fc.array(word, { minLength: 1 }), (words) => {
    expect(onX(words.map(([text]) => text).join(" "))).toBe(words.reduce((sum, [, weight]) => sum + weight + 1, -1));
  });
});

test("each way of counting agrees with the platform's own, and the parts of a caption make it whole", () => {
  check(anyText, (text) => {
    expect(["characters", "utf16", "bytes"].map((counting) => measure(text, counting).length)).toEqual([
      [...text].length,
      text.length,
      Buffer.byteLength(text),
    ]);
    expect(
      captionParts(text)
        .map((part) => part.text)
        .join(""),
    ).toBe(text);
  });
});

test("a text overflows just when it is over the limit, and what comes before the overflow fits", () => {
  check(anyText, fc.constantFrom("characters", "utf16", "bytes", "weighted"), fc.nat(60), (text, counting, limit) => {
    const { length, overflowsAt } = measure(text, counting, limit);
    expect(overflowsAt !== undefined).toBe(length > limit);
    const kept = text.slice(0, overflowsAt);
    expect(kept.isWellFormed()).toBe(true);
    expect(measure(kept, counting).length).toBeLessThanOrEqual(limit);
  });
  expect(measure("a".repeat(279) + family, "weighted", 280).overflowsAt).toBe(279);
});

test.each([
  ["instagram", "a", 2200],
  ["tiktok", "🌸", 1100],
  ["x", "桜", 140],
  ["linkedin", "a", 3000],
  ["facebook", "a", 63_206],
  ["youtube", "é", 2500],
])("%s takes %s %i times, and no more", (channel, sign, most) => {
  expect(warnings(channel, { caption: sign.repeat(most) })).toEqual([]);
  expect(warnings(channel, { caption: sign.repeat(most + 1) })).toHaveLength(1);
});

test("warnings say what is over, and by how much", () => {
  const five = "#one#two #drei_3 #さくら #2027 #️⃣ # https://example.com/#top";
  expect(warnings("instagram", { caption: five })).toEqual([]);
  expect(warnings("instagram", { caption: `${five} #six` })).toEqual([
    "The caption is 1 hashtag over Instagram's limit of 5.",
  ]);
  expect(warnings("youtube", { title: "é".repeat(101), caption: `<${"é".repeat(2501)}`, media: [1, 2] })).toEqual([
    "The title is 1 character over YouTube's limit of 100.",
    "The description is 3 bytes over YouTube's limit of 5,000.",
    "YouTube takes 1 file at most, and this post has 2.",
    "YouTube takes no < or > in a title or description.",
  ]);
});

const text = fc.constantFrom("", "a", "b", "c");
const content = fc
  .record({
    on: fc.uniqueArray(
      fc.record(
        { channel: fc.constantFrom(...Object.keys(channels)), caption: fc.option(text), title: fc.option(text) },
        { noNullPrototype: true },
      ),
      { minLength: 1, selector: ({ channel }) => channel },
    ),
    format: fc.constantFrom("post", "reel"),
    media: fc.uniqueArray(
      fc.record({ file_id: fc.constantFrom("1", "2", "3", "4"), alt: text }, { noNullPrototype: true }),
      { selector: ({ file_id }) => file_id },
    ),
  })
  .map(({ on: [first, ...other_channels], ...rest }) => ({
    ...first,
    caption: first.caption ?? "",
    other_channels,
    ...rest,
  }));

test("a merge takes the one side that changed, and never drops a text that I wrote or a file that either added", () => {
  check(content, content, content, (base, mine, theirs) => {
    expect(mergeContent(base, base, theirs)).toEqual({ merged: theirs, clashes: [] });
    expect(mergeContent(base, mine, base)).toEqual({ merged: mine, clashes: [] });
    expect(mergeContent(base, mine, mine)).toEqual({ merged: mine, clashes: [] });

    const { merged, clashes } = mergeContent(base, mine, theirs);
    expect(new Set(channelsOf(merged)).size).toBe(channelsOf(merged).length);
    if (mine.caption !== base.caption) expect(merged.caption).toBe(mine.caption);
    expect(clashes.some(({ channel, field }) => !channel && field === "caption")).toBe(
      new Set([base, mine, theirs].map(({ caption }) => caption)).size === 3,
    );
    const [old, kept, ...sides] = [base, merged, mine, theirs].map(({ media }) => media.map(({ file_id }) => file_id));
    expect(kept).toEqual(expect.arrayContaining(sides.flat().filter((id) => !old.includes(id))));
  });
});

test("the other channels keep their captions when one is removed", () => {
  check(content, fc.nat(), (post, index) => {
    const all = channelsOf(post);
    const after = withoutChannel(post, all[index % all.length]);
    expect(channelsOf(after)).toHaveLength(Math.max(1, all.length - 1));
    for (const channel of channelsOf(after))
      expect(wordsOn(after, channel).caption).toBe(wordsOn(post, channel).caption);
  });
});

test("two people can write for different channels at once, and the changes are told in words", () => {
  const other_channels = ["x", "linkedin", "facebook"].map((channel) => ({ channel, caption: null, title: null }));
  const base = { channel: "instagram", format: "post", caption: "Hi", title: null, other_channels, media: [] };
  const [mine, theirs] = ["x", "linkedin"].map((channel) => withText(base, { channel, field: "caption" }, channel));
  const { merged, clashes } = mergeContent(base, mine, theirs);
  expect(clashes).toEqual([]);
  expect(textChanges(base, { ...merged, caption: "Hello" })).toEqual([
    { label: "caption", from: "Hi", to: "Hello" },
    { label: "caption for X", from: "Hi", to: "x" },
    { label: "caption for LinkedIn", from: "Hi", to: "linkedin" },
  ]);
  const [a, b, c] = ["a", "b", "c"].map((file_id) => ({ file_id, content_type: "image/png", alt: "" }));
  expect(
    mediaChanges([a, b, c], [c, { ...a, alt: "A cup" }, { file_id: "d", content_type: "video/mp4", alt: "" }]),
  ).toEqual(["added a video", "removed an image", "reordered the media", "edited the alt text of an image"]);
});

test("a name cut from a caption has no stop before its ellipsis", () => {
  const sentence = "a".repeat(59);
  expect(nameFor({ caption: `${sentence}. More` })).toBe(`${sentence}…`);
  expect(nameFor({ caption: `${sentence}.` })).toBe(`${sentence}.`);
});
