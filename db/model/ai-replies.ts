// From the text of a reply to a result. Pasted replies and those of a provider pass the same checks.
import type { Briefing } from "./ai-prompt";
import { type AiResult, type AiResults, replyShapes } from "./ai-results";
import type { AiErrorCode, AiTool } from "./ai-vocabulary";
import { fitOn } from "./channel-rules";
import { searchTextOf, termsOf } from "./search-text";

export interface Failure {
  code: AiErrorCode;
  detail: string;
}

interface Accepted<Result> {
  result: Result;
  warnings: string[];
}

export type Verdict<Result = AiResult> = Accepted<Result> | Failure;

/** The reply's JSON object as far as it has come, without the thinking, prose and code fences around it. */
export function jsonIn(reply: string): { json: string; isWhole: boolean } {
  const thinkingEnd = /^\s*<think>/.test(reply) ? reply.indexOf("</think>") : 0;
  const start = thinkingEnd < 0 ? -1 : reply.slice(thinkingEnd).search(/\{\s*"/);
  let [json, depth] = ["", 0];
  if (start < 0) return { json, isWhole: false };
  for (const [token] of reply.slice(thinkingEnd + start).matchAll(/"(?:[^"\\]|\\.)*"?|[{}]|[^"{}]+/gs)) {
    // Models write line breaks into their strings, which JSON does not allow.
    json += token.startsWith('"') ? token.replace(/\r?\n/g, "\\n").replaceAll("\t", "\\t") : token;
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return { json, isWhole: true };
  }
  return { json, isWhole: false };
}

function malformed(reason: string): Failure {
  return { code: "malformed", detail: `The reply is not in the form that the prompt asks for: ${reason}. Ask again.` };
}

function parse<Tool extends AiTool>(tool: Tool, reply: string): { result: AiResults[Tool] } | Failure {
  const { json, isWhole } = jsonIn(reply);
  if (!isWhole) return malformed(json ? "it ends in the middle" : "it holds no JSON object");
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return malformed("its JSON cannot be read");
  }
  const { data, error } = replyShapes[tool].safeParse(value, { reportInput: true });
  if (data) return { result: data };
  const faults = (error?.issues ?? []).slice(0, 3).map(({ path, code, input }) => {
    const fault = { too_big: "is too long", too_small: "is empty" }[String(code)] ?? "is not valid";
    return `${path.join(".")} ${input === undefined ? "is missing" : fault}`;
  });
  return malformed(faults.join(", "));
}

function avoidedIn(label: string, text: string, { client }: Briefing): string[] {
  const words = ` ${searchTextOf(text)} `;
  const isUsed = (phrase: string): boolean => {
    // In a script without spaces, a phrase may stand anywhere.
    const edge = termsOf(phrase)[0]?.fragment.startsWith(" ") ? " " : "";
    const folded = searchTextOf(phrase);
    return folded ? words.includes(edge + folded + edge) : text.includes(phrase);
  };
  const used = client.brand_avoided_words.filter(isUsed).map((phrase) => `“${phrase}”`);
  return used.length ? [`${label} uses ${used.join(", ")}, which ${client.name} avoids.`] : [];
}

function judgeCaptions({ captions: all }: AiResults["caption"], briefing: Briefing): Verdict<AiResults["caption"]> {
  const problems = all.map(
    ({ text: caption }) =>
      briefing.captionLimits.flatMap(({ channel, limit }) => fitOn(channel, { caption }, limit).warnings)[0],
  );
  const captions = all.filter((_, index) => !problems[index]);
  if (!captions.length)
    return { code: "over_limit", detail: `No caption fits. ${problems[0]} Say so in the brief, and ask again.` };
  return {
    result: { captions },
    warnings: [
      ...problems.flatMap((problem) => (problem ? [`A caption was left out. ${problem}`] : [])),
      ...captions.flatMap(({ text }, index) => avoidedIn(`Caption ${index + 1}`, text, briefing)),
    ],
  };
}

function judgeIdeas(given: AiResults["content_ideas"], briefing: Briefing): Verdict<AiResults["content_ideas"]> {
  const { count, channel } = briefing.input;
  const ideas = given.ideas.slice(0, count ?? undefined).map((idea) => ({ ...idea, channel: channel ?? idea.channel }));
  return {
    result: { ideas },
    warnings: [
      ...(count && ideas.length < count ? [`The reply has only ${ideas.length} of the ${count} ideas.`] : []),
      ...ideas.flatMap(({ title, description }) => avoidedIn(`“${title}”`, `${title} ${description}`, briefing)),
    ],
  };
}

/** A client will take each number for a fact. */
function judgeCommentary(result: AiResults["report_commentary"], { input }: Briefing): Verdict {
  const numbersIn = (text: string): string[] => text.match(/\d+(?:[.,’\u00a0\u202f]\d+)*/g) ?? [];
  const digitsOf = (number: string): string => number.replace(/\D/g, "");
  const given = new Set(numbersIn(input.brief).map(digitsOf));
  const others = new Set(
    numbersIn(`${result.commentary} ${result.next_steps}`).filter((one) => !given.has(digitsOf(one))),
  );
  return {
    result,
    warnings: others.size ? [`Check these numbers, which the facts do not have: ${[...others].join("; ")}.`] : [],
  };
}

export function judgeReply(briefing: Briefing, reply: string): Verdict {
  const parsed = parse(briefing.tool, reply);
  if ("code" in parsed) return parsed;
  const { result } = parsed;
  if ("captions" in result) return judgeCaptions(result, briefing);
  if ("commentary" in result) return judgeCommentary(result, briefing);
  if ("ideas" in result) return judgeIdeas(result, briefing);
  return { result, warnings: [] };
}
