// What two records of one company or person have in common, however they were typed.
import { searchTextOf } from "./search-text";

const legalForms = new Set(
  `ab ag aps as bv bvba co company corp corporation ev gbr gmbh inc incorporated kft kg limited llc llp lp ltd ltda
   nv ohg oy plc pte pty sa sarl sas sl spa srl sro ug`.split(/\s+/),
);
// These are no single word at the end of the name.
const otherLegalForms = /株式会社|有限会社|合同会社|\bsp\.? ?z ?o\.? ?o\.?$/gi;
const fillers = new Set(["the", "and", "und", "et"]);

// Many companies have their only page at one of these, so the host says nothing of who they are.
const sharedHosts =
  /(^|\.)(facebook|instagram|linkedin|tiktok|twitter|x|youtube|etsy|yelp|google)\.com$|^(linktr\.ee|wa\.me|t\.me)$/;

function wordsOf(name: string): string[] {
  // Without their dots, "S.A." and "SA" are one word.
  return searchTextOf(name.replace(/[.'’]/g, "")).split(" ").filter(Boolean);
}

/** "The Harrow & Finch Co., Ltd." and "harrow and finch" have one key. */
export function companyNameKey(name: string): string {
  const words = wordsOf(name.replace(otherLegalForms, " ")).filter((word) => !fillers.has(word));
  while (words.length > 1 && legalForms.has(words.at(-1) ?? "")) words.pop();
  return words.join("") || name.trim().toLowerCase();
}

/** "Peñaranda, José" and "jose penaranda" have one key. */
export function contactNameKey(name: string): string {
  return wordsOf(name).sort().join(" ") || name.trim().toLowerCase();
}

/** The website's host without "www.", or null where it does not stand for one company. */
export function domainOf(website: string | null | undefined): string | null {
  if (!website) return null;
  const address = /^https?:\/\//i.test(website) ? website : `https://${website}`;
  if (!URL.canParse(address)) return null;
  const host = new URL(address).hostname.replace(/^www\./, "").replace(/\.$/, "");
  return host.includes(".") && !sharedHosts.test(host) ? host : null;
}
