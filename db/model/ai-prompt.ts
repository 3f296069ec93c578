// The prompt of a request. A provider and a person who pastes it elsewhere get the same text.
import type { AiInput } from "./ai-requests";
import type { AiTool } from "./ai-vocabulary";
import type { Brand } from "./brand";
import type { ChannelLimit } from "./channel-limits";
import { type Channel, channels, postFormats, valuesOf } from "./vocabulary";

interface CaptionLimit {
  channel: Channel;
  limit: ChannelLimit;
}

/** All that a request is about. */
export interface Briefing {
  tool: AiTool;
  input: AiInput;
  client: Brand & { name: string; website: string | null };
  examples: { channel: Channel; caption: string }[];
  post?: { name: string; theme: string | null; notes: string; caption: string };
  /** Of each channel that a caption goes to. */
  captionLimits: CaptionLimit[];
}

type Fact = [label: string, value: string | null | undefined];

function section(title: string, lines: string[]): string[] {
  return lines.length ? [`# ${title}\n${lines.join("\n")}`] : [];
}

function facts(...given: Fact[]): string[] {
  return given.flatMap(([label, value]) => (value?.trim() ? [`${label}: ${value.trim()}`] : []));
}

const color = { hex: "#RRGGBB", name: "its name and use, in a few words" };

const replyForms: Record<AiTool, object> = {
  brand_guidelines: { voice: "text", audience: "text", colors: [color], avoided_words: ["a word or phrase"] },
  content_ideas: {
    ideas: [
      {
        title: "a few words",
        description: "two or three sentences",
        channel: `one of: ${valuesOf(channels).join(", ")}`,
        format: `one of: ${valuesOf(postFormats).join(", ")}`,
      },
    ],
  },
  caption: { captions: [{ angle: "two or three words", text: "the caption, ready to publish" }] },
  design: {
    concept: "one or two sentences",
    layout: "a paragraph",
    palette: [color],
    typography: "two or three sentences",
    shots: ["one sentence for each shot or frame, 12 at most"],
  },
  report_commentary: { commentary: "two or three short paragraphs", next_steps: "two or three sentences" },
};

const tasks: Record<AiTool, (input: AiInput) => string> = {
  brand_guidelines: () => "Draft this client's brand guidelines.",
  content_ideas: ({ count }) => `Suggest ${count} ${count === 1 ? "idea" : "ideas"} for posts.`,
  caption: () => "Write 3 captions to choose from.",
  design: () => "Write one design brief.",
  report_commentary: () => "Write the commentary of this month's report, from the facts in the brief.",
};

const countingNotes: Partial<Record<Channel, string>> = {
  x: " A link counts as 23, and an emoji or a Chinese, Japanese or Korean character as 2.",
  youtube: " It counts bytes, and takes no < or >.",
};

function limitText({ channel, limit: { caption, hashtags } }: CaptionLimit): string {
  const most = `${caption} characters${hashtags === null ? "" : ` and ${hashtags} hashtags`}`;
  return `${channels[channel]} allows at most ${most}.${countingNotes[channel] ?? ""}`;
}

export function promptFor({ tool, input, client, examples, post, captionLimits }: Briefing, opening: string): string {
  return [
    opening,
    ...section("The client", facts(["Name", client.name], ["Website", client.website])),
    ...section(
      tool === "brand_guidelines" ? "Its guidelines so far" : "Its brand guidelines",
      facts(
        ["Voice", client.brand_voice],
        ["Audience", client.brand_audience],
        ["Colours", client.brand_colors.map(({ hex, name }) => `${hex} ${name}`.trim()).join("; ")],
        ["Words to avoid", client.brand_avoided_words.join("; ")],
      ),
    ),
    ...section(
      "Posts that it has approved",
      examples.map(({ channel, caption }) => `- ${channels[channel]}: ${JSON.stringify(caption)}`),
    ),
    ...section(
      "The post",
      facts(["Name", post?.name], ["Theme", post?.theme], ["Notes", post?.notes], ["Caption so far", post?.caption]),
    ),
    ...section("Your task", [
      tasks[tool](input),
      ...facts(
        ["Channel", input.channel && channels[input.channel]],
        ["Format", input.format && postFormats[input.format]],
        ["Brief", input.brief],
      ),
      ...captionLimits.map(limitText),
      "Write in the language of the approved posts, or else of the brief, unless the brief asks for another.",
    ]),
    ...section("Your reply", [
      "Reply with one JSON object of this form and nothing else. Keep its keys in English, and use no Markdown in its values.",
      JSON.stringify(replyForms[tool]),
    ]),
  ].join("\n\n");
}
