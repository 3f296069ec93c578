// A client's brand guidelines, which are fields of the client.
import { z } from "zod";
import { hexColor } from "./colors";
import { line, text } from "./fields";

export const BrandColor = z.object({ hex: z.string(), name: z.string() });
export type BrandColor = z.infer<typeof BrandColor>;

export const Brand = z.object({
  brand_voice: z.string(),
  brand_audience: z.string(),
  brand_colors: z.array(BrandColor),
  brand_avoided_words: z.array(z.string()),
});
export type Brand = z.infer<typeof Brand>;

/** Also takes `abc` and `#aabbcc`, and gives `#AABBCC`. */
const hex = line(9)
  .overwrite((given) => given.replace(/^#?(\w)(\w)(\w)$/, "$1$1$2$2$3$3").replace(/^#?/, "#"))
  .toUpperCase()
  .regex(hexColor, "Give a colour like #1F6F54.");

export const givenColor = z.object({ hex, name: line(60).default("") });

export const brandInput = {
  brand_voice: text(2000),
  brand_audience: text(2000),
  brand_colors: z.array(givenColor).max(12),
  brand_avoided_words: z
    .array(line(100))
    .max(100)
    .overwrite((words) => [...new Set(words)].filter(Boolean)),
};
