// Noto Sans has Latin, Greek and Cyrillic. Its East Asian families come in small slices, loaded as a text needs them.
import type { Env } from "./context";

/** The characters of each file. */
type Family = Record<string, string>;

/** As scripts/lib/pdf-fonts.ts writes it. */
interface FontIndex {
  main: string;
  east_asian: Family[];
}

const mainWeights = [400, 600];

let index: FontIndex | undefined;

async function fetchAsset(env: Env, file: string): Promise<Response> {
  const response = await env.ASSETS.fetch(`https://assets.invalid/pdf-fonts/${file}`);
  if (!response.ok) throw new Error(`The worker's assets lack pdf-fonts/${file}.`);
  return response;
}

async function readFont(env: Env, file: string): Promise<ArrayBuffer> {
  return (await fetchAsset(env, file)).arrayBuffer();
}

interface Coverage {
  files: string[];
  missing: string[];
}

/** `rarity` adds up how far down the family's list each character was found. */
function cover(family: Family, characters: string[]): Coverage & { rarity: number } {
  let [missing, rarity] = [characters, 0];
  const files = Object.entries(family).flatMap(([file, held]) => {
    const before = missing.length;
    missing = missing.filter((character) => !held.includes(character));
    rarity += missing.length;
    return missing.length < before ? [file] : [];
  });
  return { files, missing, rarity };
}

/**
 * The same ideograph is drawn differently in Japan, China and Korea. A family's slices go by how common a character
 * is in its language, so the family in which the text is least rare is most likely the text's own.
 */
function coverEastAsian(families: Family[], characters: string[]): Coverage {
  const [best] = families
    .map((family) => cover(family, characters))
    .filter(({ files }) => files.length)
    .sort((one, other) => one.rarity - other.rarity);
  if (!best) return { files: [], missing: characters };
  const rest = coverEastAsian(families, best.missing);
  return { files: [...best.files, ...rest.files], missing: rest.missing };
}

/** Leaves out what has no shape of its own, such as control characters and the marks that join emoji. */
export function visibleText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\t/g, " ")
    .replace(/[^\P{Cc}\n]|\p{Default_Ignorable_Code_Point}/gu, "");
}

async function coverageOf(env: Env, text: string): Promise<Coverage> {
  index ??= await (await fetchAsset(env, "index.json")).json<FontIndex>();
  const { main, east_asian } = index;
  const others = [...new Set(text)].filter((character) => character !== "\n" && !main.includes(character));
  return coverEastAsian(east_asian, others);
}

interface Font {
  name: string;
  weight?: number;
  data: ArrayBuffer;
}

/** The fonts that print a `visibleText`, in the order to try them, and the characters that none has. */
export async function fontsFor(env: Env, text: string): Promise<{ fonts: Font[]; missing: string[] }> {
  const { files, missing } = await coverageOf(env, text);
  const fonts = await Promise.all([
    ...mainWeights.map(async (weight) => ({
      name: "main",
      weight,
      data: await readFont(env, `noto-sans-${weight}.ttf`),
    })),
    ...files.map(async (name) => ({ name, data: await readFont(env, name) })),
  ]);
  return { fonts, missing };
}

/** The characters of a text that a PDF would show as a replacement mark. */
export async function unprintableIn(env: Env, text: string): Promise<string[]> {
  return (await coverageOf(env, visibleText(text))).missing;
}
