import { fold } from "./search-text";

export interface Mentionable {
  id: string;
  name: string;
  email: string;
}

export interface Mention {
  user_id: string;
  text: string;
}

const code = /```[\s\S]*?```|`[^`\n]+`/g;
// Not the @ of an address or a URL.
const mentionStart = /(?<![\p{L}\p{N}@/\\])@/gu;
const pickedMention = /^@\[[^\]\n]{1,200}\]\(([0-9a-f-]{36})\)/i;
const word = /[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}/gu;
const longestHandle = 250;
const mostWords = 8;

/** What a picker inserts. It names one person, whoever else has that name. */
export function mentionOf({ id, name }: Pick<Mentionable, "id" | "name">): string {
  return `@[${name.replace(/[[\]`]/g, "")}](${id})`;
}

/** Who goes by each handle. A full name beats the start of an address, and that a first name. Null where two tie. */
function handlesOf(people: readonly Mentionable[]): Map<string, string | null> {
  const ways: ((person: Mentionable) => string | undefined)[] = [
    ({ name }) => name.split(" ")[0],
    ({ email }) => email.split("@")[0],
    ({ name }) => name,
  ];
  return new Map(
    ways.flatMap((way) =>
      [...Map.groupBy(people, (person) => fold(way(person) ?? ""))].map(
        ([handle, [first, second]]): [string, string | null] => [handle, first && !second ? first.id : null],
      ),
    ),
  );
}

/** The people that a Markdown text mentions outside its code, each once. The longest name wins. */
export function findMentions(markdown: string, people: readonly Mentionable[]): Mention[] {
  const text = markdown.replace(code, " ");
  const handles = handlesOf(people);
  const ids = new Set(people.map(({ id }) => id));
  const found = new Map<string, Mention>();
  for (const { index } of text.matchAll(mentionStart)) {
    const rest = text.slice(index, index + longestHandle);
    const picked = pickedMention.exec(rest);
    const written =
      picked?.[0] ??
      [...(rest.slice(1).split("@", 1)[0] ?? "").matchAll(word)]
        .slice(0, mostWords)
        .map((match) => rest.slice(0, 1 + match.index + match[0].length))
        .findLast((candidate) => handles.has(fold(candidate.slice(1))));
    if (!written) continue;
    const user_id = picked?.[1]?.toLowerCase() ?? handles.get(fold(written.slice(1)));
    if (user_id && ids.has(user_id) && !found.has(user_id)) found.set(user_id, { user_id, text: written });
  }
  return [...found.values()];
}

/** The text with picked mentions as plain `@Name`. */
export function withPlainMentions(markdown: string): string {
  return markdown.replace(
    new RegExp(pickedMention.source.slice(1), "gi"),
    (mention) => `@${mention.slice(2, mention.indexOf("]"))}`,
  );
}
