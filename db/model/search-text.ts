// Letters that Unicode does not take apart into a base and an accent.
const plainLetters: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
};

const unspaced =
  "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const letter = "[\\p{L}\\p{N}\\p{M}]";
const wordPattern = new RegExp(
  `(?:(?=${letter})[${unspaced}])+|(?:(?![${unspaced}])${letter})+|\\p{Extended_Pictographic}`,
  "gu",
);
const startsUnspaced = new RegExp(`^[${unspaced}]`, "u");

export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\ufe00-\ufe0f]/g, "")
    .replace(/[łøđðħıßæœþς]/g, (special) => plainLetters[special] ?? special)
    .normalize("NFC");
}

/** What is stored beside a record: its folded words, joined by spaces. */
export function searchTextOf(text: string): string {
  return (fold(text).match(wordPattern) ?? []).join(" ");
}

/** The keys under which a search text is found: its words, or pairs of characters where a script has no spaces. */
export function keysOf(searchText: string): string[] {
  const keys = searchText.split(" ").flatMap((word) => {
    if (!startsUnspaced.test(word)) return [word];
    const characters = [...word];
    return characters.map((_, index) => characters.slice(index, index + 2).join(""));
  });
  return [...new Set(keys)].filter(Boolean);
}

export interface SearchTerm {
  /** Some key of a matching text starts with this. */
  keyPrefix: string;
  /** A matching text, with a space added at each end, contains this. */
  fragment: string;
}

const maxTerms = 8;

/** The terms of a query, the longest and so most telling first. */
export function termsOf(query: string): SearchTerm[] {
  const folded = fold(query);
  return [...folded.matchAll(wordPattern)]
    .map(({ 0: word, index }): SearchTerm => {
      if (startsUnspaced.test(word)) return { keyPrefix: [...word].slice(0, 2).join(""), fragment: word };
      // A sign ends the word, so "100%" does not find "1000".
      const isWhole = /\S/.test(folded[index + word.length] ?? " ");
      return { keyPrefix: word, fragment: isWhole ? ` ${word} ` : ` ${word}` };
    })
    .sort((a, b) => b.keyPrefix.length - a.keyPrefix.length)
    .slice(0, maxTerms);
}
