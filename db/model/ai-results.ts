// What each tool gives: as it is stored, and the checks that a reply must pass to become that.
import { z } from "zod";
import { type AiTool, aiLimits } from "./ai-vocabulary";
import { BrandColor, brandInput, givenColor } from "./brand";
import { choice, line, text } from "./fields";
import { channels, postFormats } from "./vocabulary";

const words = z.string();

export const resultShapes = {
  brand_guidelines: z.object({
    voice: words,
    audience: words,
    colors: z.array(BrandColor),
    avoided_words: z.array(words),
  }),
  content_ideas: z.object({
    ideas: z.array(
      z.object({ title: words, description: words, channel: choice(channels), format: choice(postFormats) }),
    ),
  }),
  caption: z.object({ captions: z.array(z.object({ angle: words, text: words })) }),
  design: z.object({
    concept: words,
    layout: words,
    palette: z.array(BrandColor),
    typography: words,
    shots: z.array(words),
  }),
  report_commentary: z.object({ commentary: words, next_steps: words }),
} satisfies Record<AiTool, z.ZodObject>;

export type AiResults = { [Tool in AiTool]: z.infer<(typeof resultShapes)[Tool]> };
export type AiResult = AiResults[AiTool];

const filled = (shape: z.ZodString): z.ZodString => shape.trim().min(1);
// Models often capitalise these.
const word = z.string().trim().toLowerCase();

export const replyShapes: { [Tool in AiTool]: z.ZodType<AiResults[Tool]> } = {
  brand_guidelines: z.object({
    voice: filled(brandInput.brand_voice),
    audience: filled(brandInput.brand_audience),
    colors: brandInput.brand_colors,
    avoided_words: brandInput.brand_avoided_words,
  }),
  content_ideas: z.object({
    ideas: z
      .array(
        z.object({
          title: filled(line(200)),
          description: filled(text(2000)),
          channel: word.pipe(choice(channels)),
          format: word.pipe(choice(postFormats)),
        }),
      )
      .min(1)
      .max(2 * aiLimits.ideas),
  }),
  caption: z.object({
    captions: z
      .array(z.object({ angle: line(200).default(""), text: filled(text(aiLimits.replyLength)) }))
      .min(1)
      .max(10),
  }),
  design: z.object({
    concept: filled(text(1000)),
    layout: filled(text(2000)),
    palette: z.array(givenColor).min(1).max(12),
    typography: filled(text(1000)),
    shots: z
      .array(filled(line(400)))
      .min(1)
      .max(12),
  }),
  report_commentary: z.object({ commentary: filled(text(6000)), next_steps: text(3000).trim().default("") }),
};

/** A result that is still being written. Any part may be missing, and any text unfinished. */
export type Unfinished<Value> = Value extends string
  ? string
  : Value extends (infer Entry)[]
    ? Unfinished<Entry>[]
    : { [Field in keyof Value]?: Unfinished<Value[Field]> };

/** As much of the value as has the shape's structure, so that a screen can draw it whatever the model sends. */
export function unfinishedOf(shape: z.core.$ZodType, value: unknown): unknown {
  if (shape instanceof z.ZodArray)
    return Array.isArray(value) ? value.flatMap((entry) => unfinishedOf(shape.element, entry) ?? []) : undefined;
  if (!(shape instanceof z.ZodObject)) return typeof value === "string" ? value : undefined;
  if (!value || typeof value !== "object") return undefined;
  const given = new Map(Object.entries(value));
  return Object.fromEntries(
    Object.entries(shape.shape).map(([field, part]) => [field, unfinishedOf(part, given.get(field))]),
  );
}
