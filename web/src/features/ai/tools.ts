import { BookOpenText, FileChartColumn, Lightbulb, type LucideIcon, Palette, PenLine } from "lucide-react";
import type { AiRequestSummary } from "../../../../db/model/ai-requests";
import { type AiTool, aiLimits, replySources } from "../../../../db/model/ai-vocabulary";
import { channels, postFormats } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, count, defineFields, type Field, longText, relation } from "../../kit/fields";

interface Tool {
  path: string;
  title: string;
  icon: LucideIcon;
  text: string;
  submitLabel: string;
  fields: Field[];
  initial: Values;
}

const client_id = relation("Client", "client", { isRequired: true, placeholder: "Choose a client" });
const channel = choice("Channel", channels, { isRequired: true });

export const tools: Record<AiTool, Tool> = {
  brand_guidelines: {
    path: "/ai/brand-guidelines",
    title: "Generate Brand Guidelines",
    icon: BookOpenText,
    text: "Draft a client's voice, audience, colours and words to avoid. The other tools follow them.",
    submitLabel: "Draft guidelines",
    fields: defineFields({
      client_id,
      brief: longText("About the business", {
        placeholder: "What it sells, to whom, and what sets it apart. Add its colours if it has them.",
      }),
    }),
    initial: {},
  },
  content_ideas: {
    path: "/ai/content-ideas",
    title: "Generate Content Ideas",
    icon: Lightbulb,
    text: "Get ideas for posts, and turn the good ones into slots.",
    submitLabel: "Suggest ideas",
    fields: defineFields({
      client_id,
      channel: choice("Channel", channels, { noneLabel: "Any" }),
      count: count("Number of ideas"),
      brief: longText("Topic or goal", { placeholder: "Optional: a launch, a season, something to achieve." }),
    }),
    initial: { channel: null, count: aiLimits.defaultIdeas },
  },
  caption: {
    path: "/ai/caption",
    title: "Generate Caption",
    icon: PenLine,
    text: "Choose from three captions that fit the channel, and put one on a post.",
    submitLabel: "Write captions",
    fields: defineFields({
      client_id,
      channel,
      brief: longText("What the post is about", { placeholder: "The facts to tell, and what readers should do." }),
    }),
    initial: { channel: "instagram" },
  },
  design: {
    path: "/ai/design",
    title: "Generate Design Suggestion",
    icon: Palette,
    text: "Get a brief with layout, palette, type and shots, and attach it to a task.",
    submitLabel: "Write brief",
    fields: defineFields({
      client_id,
      channel,
      format: choice("Format", postFormats, { isRequired: true }),
      brief: longText("What the post is about", { placeholder: "The message, and what there is to show." }),
    }),
    initial: { channel: "instagram", format: "post" },
  },
  report_commentary: {
    path: "/ai/report-commentary",
    title: "Draft Report Commentary",
    icon: FileChartColumn,
    text: "Turn a month's figures into a few paragraphs for the client.",
    submitLabel: "Draft commentary",
    fields: defineFields({
      client_id,
      brief: longText("The month's facts", {
        placeholder: "Its figures, beside last month's. A report's page fills these in.",
      }),
    }),
    initial: {},
  },
};

/** Who wrote the reply. */
export function originOf({ source, model }: AiRequestSummary): string {
  return source === "pasted" ? "Pasted reply" : `${replySources[source]} · ${model}`;
}
