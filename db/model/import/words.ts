import { searchTextOf } from "../search-text";

/** "E-Mail_Adresse", "eMail Adresse" and "EMAILADRESSE" are one phrase. German is also typed without umlauts. */
export function wordsOf(text: string): string[] {
  return searchTextOf(text.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " "))
    .split(" ")
    .filter(Boolean);
}

export function phraseOf(text: string): string {
  return wordsOf(text)
    .join("")
    .replace(/([aou])e/g, "$1");
}

export function phrasesOf(list: string): string[] {
  return list.split(",").map(phraseOf).filter(Boolean);
}

const negations = new Set("not no non nicht pas niet nie ej inte ikke nao sin".split(" "));

/** Finds the value that a text names, or else holds as some of its words. `choices` has the words of each value. */
export function chooser<Value extends string>(
  choices: Record<Value, string>,
): (text: string) => { value: Value; isExact: boolean } | undefined {
  let byPhrase: Map<string, Value> | undefined;
  return (text) => {
    byPhrase ??= new Map(
      (Object.keys(choices) as Value[]).flatMap((value) =>
        phrasesOf(`${value},${choices[value]}`).map((phrase) => [phrase, value]),
      ),
    );
    const exact = byPhrase.get(phraseOf(text));
    if (exact) return { value: exact, isExact: true };
    const words = wordsOf(text).slice(0, 8);
    if (words.some((word) => negations.has(word))) return undefined;
    for (let length = words.length - 1; length > 0; length--) {
      const runs = words.slice(length - 1).map((_, start) => phraseOf(words.slice(start, start + length).join(" ")));
      const [value, other] = new Set(runs.flatMap((run) => (run.length > 2 && byPhrase?.get(run)) || []));
      if (value) return other ? undefined : { value, isExact: false };
    }
    return undefined;
  };
}

const remembered = 2000;

/** A column of statuses or dates has few distinct values, and working one out is slow. */
export function remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.size >= remembered) known.clear();
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
