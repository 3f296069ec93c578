// What a header says of its amounts: their currency, and whether they count thousands, millions or cents.
import { currencyOf } from "./numbers";

export type Magnitude = "thousands" | "millions" | "cents";

/** One of the words, or one of the letters joined to a currency: "k€", "€k" or "TEUR", but not "€/m" or "H.T. €". */
function spelling(words: string, letters?: string): RegExp[] {
  const asWord = new RegExp(`(?<![\\p{L}\\d])(?:${words})\\.?(?![\\p{L}\\d])`, "iu");
  if (!letters) return [asWord];
  const before = `(?<![\\p{L}./])[${letters}](?=\\p{Sc}|(?:EUR|USD|GBP|CHF|SEK|NOK|DKK|PLN|CZK|kr)(?!\\p{L}))`;
  return [asWord, new RegExp(`${before}|(?<=\\p{Sc})[${letters}](?!\\p{L})`, "iu")];
}

const magnitudes: [Magnitude, RegExp[]][] = [
  ["thousands", spelling("k|['’]?000s?|thousands?|tsd|tausend|milliers|miles|migliaia|milhares|duizenden|tys", "kt")],
  ["millions", spelling("mio|mln|mn|millions?|millionen|millones|milioni|milhões|miljoenen", "m")],
  ["cents", spelling("cents?|centimes|c[eé]ntimos|centavos|centesimi|pence|minor[ _]units?")],
];

/** As in "Value (k€)" or "amount_cents", with the header's other words. */
export function magnitudeOfHeader(header: string): { magnitude?: Magnitude; rest: string } {
  for (const [magnitude, spellings] of magnitudes) {
    const found = spellings.find((spelled) => spelled.test(header));
    if (found) return { magnitude, rest: header.replace(found, "").replace(/[ ,]+(?=[)\]]?$)/, "") };
  }
  return { rest: header };
}

/** The currency that a header names, as in "Value (EUR)" or "Umsatz in €". */
export function currencyOfHeader(header: string, own: string): string | undefined {
  const { rest } = magnitudeOfHeader(header);
  const [, named] = /(\p{Sc}|(?<=[([ _])[A-Z]{3}|(?<=[([]|\bin )\p{L}{2,4})[)\]]?$/u.exec(rest) ?? [];
  return named && currencyOf(named, own);
}
