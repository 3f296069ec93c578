import type { Brand } from "../../../../db/model/brand";
import { lines, longText } from "../../kit/fields";
import type { FieldKind, Typing } from "../../kit/fields/field";
import { Swatches } from "../../ui/swatches";

const colorsOf = (record: object): Brand["brand_colors"] => (record as Partial<Brand>).brand_colors ?? [];

const toText = (record: object): string =>
  colorsOf(record)
    .map(({ hex, name }) => `${hex} ${name}`.trim())
    .join("\n");

const parse: Typing["parse"] = (typed) => ({
  brand_colors: typed
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [hex] = /#([\da-f]{6}|[\da-f]{3})\b/i.exec(line) ?? [];
      if (!hex) throw new Error("Give each line a colour like #1F6F54, and then its name.");
      return { hex, name: line.replace(hex, "").trim() };
    }),
});

export const brandFields: Record<keyof Brand, FieldKind> = {
  brand_voice: longText("Voice"),
  brand_audience: longText("Audience"),
  brand_colors: (name) => ({
    name,
    label: "Colours",
    isLong: true,
    noneLabel: "Not set. One a line, like #1F6F54 Pine",
    toText,
    Display: ({ record }) => <Swatches colors={colorsOf(record)} />,
    typing: { format: toText, parse, isMultiline: true },
  }),
  brand_avoided_words: (name) => ({
    ...lines("Words to avoid")(name),
    noneLabel: "Not set. One a line",
    Display: ({ record }) => (
      <span className="min-w-0 wrap-anywhere">{(record as Brand).brand_avoided_words.join(", ")}</span>
    ),
  }),
};
