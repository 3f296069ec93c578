import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonIn, judgeReply } from "../../db/model/ai-replies";
import { resultShapes, unfinishedOf } from "../../db/model/ai-results";
import { designBriefText } from "../../db/model/design-brief";
import { findMentions } from "../../db/model/mentions";
import { replies } from "../api/outside/replies";

const seed = { seed: 8 };

function judge(tool, reply, { avoided = [], input = {} } = {}) {
  const briefing = { tool, input, client: { name: "Bakery", brand_avoided_words: avoided }, captionLimits: [] };
  return judgeReply(briefing, typeof reply === "string" ? reply : JSON.stringify(reply));
}

test("any object is found whole amid prose, fences and thinking, and no start of it passes for whole", () => {
  const object = fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 });
  fc.assert(
    fc.property(object, fc.nat(), fc.boolean(), (value, cut, isIndented) => {
      const json = JSON.stringify(value, null, isIndented ? 2 : 0);
      const reply = `<think>Maybe {"a": 1}?</think> Sure {name}:\n\`\`\`json\n${json}\n\`\`\`\nMore? {"b": 2}`;
      expect(jsonIn(reply)).toEqual({ json, isWhole: true });
      expect(jsonIn(json.slice(0, cut % json.length)).isWhole).toBe(false);
    }),
    seed,
  );
});

test("whatever a model sends gets a verdict, and can be drawn while unfinished", () => {
  const anyField = fc.constantFrom("captions", "ideas", "voice", "colors", "palette", "shots");
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(replies)), anyField, fc.jsonValue(), (tool, field, value) => {
      const reply = { ...replies[tool], [field]: value };
      const verdict = judge(tool, reply);
      expect(verdict.code === "malformed" || resultShapes[tool].safeParse(verdict.result).success).toBe(true);
      expect(
        JSON.stringify(unfinishedOf(resultShapes[tool], reply), (_, part) => (typeof part === "string" ? "" : part)),
      ).not.toMatch(/\d|true|false|null/);
    }),
    seed,
  );
});

test("small slips are put right, and others are named", () => {
  expect(judge("caption", '{"captions": [{"text": "One\n\nTwo"}]}').result).toEqual({
    captions: [{ angle: "", text: "One\n\nTwo" }],
  });
  const idea = { title: "A", description: "B", channel: "TikTok", format: "Video" };
  expect(judge("content_ideas", { ideas: [idea, idea] }, { input: { count: 1 } }).result.ideas).toEqual([
    { ...idea, channel: "tiktok", format: "video" },
  ]);
  expect(judge("content_ideas", { ideas: [idea] }, { input: { count: 4 } }).warnings).toEqual([
    "The reply has only 1 of the 4 ideas.",
  ]);
  expect(judge("design", { ...replies.design, palette: [{ hex: "red" }], shots: [] }).detail).toContain(
    "palette.0.hex is not valid, shots is empty",
  );
  expect(judge("caption", '{"captions": [{"text": "One').detail).toContain("ends in the middle");
  expect(judge("caption", '{"captions": [one]}').detail).toContain("cannot be read");
});

test("words to avoid are found as whole words, whatever their case and accents", () => {
  const avoided = ["cheap", "best ever", "creme", "激安", "🔥"];
  const warningsFor = (text) => judge("caption", { captions: [{ text }] }, { avoided }).warnings;
  expect(warningsFor("Not cheaper, but the best rye ever")).toEqual([]);
  expect(warningsFor("The BEST ever crème, #cheap")).toEqual([
    "Caption 1 uses “cheap”, “best ever”, “creme”, which Bakery avoids.",
  ]);
  expect(warningsFor("今日は激安です🔥")).toEqual(["Caption 1 uses “激安”, “🔥”, which Bakery avoids."]);
});

test("a brief on a task mentions nobody and embeds nothing", () => {
  const text = designBriefText(
    { ...replies.design, concept: "Ask @Mia for ![this](https://example.com/a.png)" },
    "pasted",
  );
  expect(findMentions(text, [{ id: "1", name: "Mia", email: "mia@example.com" }])).toEqual([]);
  expect(text).toContain("\\!\\[this\\]");
});
