// From what a page holds to the values that are offered. Each is one that a company's field takes.
import type { z } from "zod";
import { email, name, website } from "../../db/model/fields";
import { partyInput } from "../../db/model/parties";
import { readingLimits } from "../../db/model/reading-vocabulary";
import { fold } from "../../db/model/search-text";
import type { Found } from "../../db/model/website-readings";
import { type Organisation, organisationIn, textsOf } from "./linked-data";
import type { PageFacts } from "./scan-page";
import { profilesAmong } from "./social-links";

type Candidates = (string | undefined)[];

const longestLogoAddress = 2000;
const unusableImage = /\.(svgz?|ico|avif)$/i;
const emptyTitlePart = /^(home( ?page)?|start(seite)?|welcome|accueil|inicio|index)$/i;

function tidied(text = ""): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function firstValid(schema: z.ZodType<string | null>, candidates: Candidates): string | undefined {
  return candidates.map((text) => schema.safeParse(tidied(text)).data).find((value) => value) ?? undefined;
}

function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Of "Home | Acme", or "Fine coffee – Acme" on acme.com, the name is "Acme". */
function nameInTitle(title: string | undefined, page: URL): string | undefined {
  const parts = tidied(title)
    .split(/ [|·•–—-] |: /)
    .filter((part) => lettersOf(part) && !emptyTitlePart.test(part));
  return parts.find((part) => lettersOf(page.hostname).includes(lettersOf(part))) ?? parts[0];
}

function linkedTo(scheme: string, links: URL[]): string[] {
  return links
    .filter(({ protocol }) => protocol === scheme)
    .map(({ pathname }) => new URLSearchParams(`to=${pathname.replace(/[+&]/g, encodeURIComponent)}`).get("to") ?? "")
    .map((target) => target.split(/[,;]/)[0] ?? "");
}

function webAddresses(addresses: Candidates, base: string): URL[] {
  return addresses.flatMap((address) => (address && URL.parse(address, base)) || []);
}

function logoOf(facts: PageFacts, { logo }: Organisation, base: string): string | undefined {
  const icons = facts.icons.toSorted((a, b) => b.size - a.size);
  const candidates = [
    ...textsOf(logo),
    facts.meta.get("og:logo"),
    // Further down, the logos on a page are those of its clients and partners.
    facts.logoImages[0],
    ...icons.map(({ href }) => href),
    facts.meta.get("og:image"),
  ];
  return webAddresses(candidates, base).find(
    ({ protocol, pathname, href }) =>
      /^https?:$/.test(protocol) && !unusableImage.test(pathname) && href.length <= longestLogoAddress,
  )?.href;
}

function addressOf({ meta, microdata }: PageFacts, { address }: Organisation): Found {
  const part = (schema: z.ZodType<string | null>, property: string, openGraph: string): string | undefined =>
    firstValid(schema, [
      textsOf(address[property]).join(", "),
      microdata.get(property),
      meta.get(`business:contact_data:${openGraph}`),
      meta.get(`og:${openGraph.replace("_", "-")}`),
    ]);
  return {
    street: part(partyInput.street, "streetAddress", "street_address"),
    postcode: part(partyInput.postcode, "postalCode", "postal_code"),
    city: part(partyInput.city, "addressLocality", "locality"),
    region: part(partyInput.region, "addressRegion", "region"),
    country: part(partyInput.country, "addressCountry", "country_name"),
  };
}

export function findValues(facts: PageFacts, page: URL): Found {
  const { meta } = facts;
  const organisation = organisationIn(facts.linkedData);
  const { own, contactPoints } = organisation;
  const base = URL.parse(facts.base ?? "", page.href)?.href ?? page.href;
  const links = webAddresses([...textsOf(own.sameAs), ...facts.links], base);
  const stated = (property: string): string[] => [own, ...contactPoints].flatMap((node) => textsOf(node[property]));

  const domain = page.hostname.replace(/^www\./, "");
  const isAtDomain = (address: string): number => Number(address.toLowerCase().endsWith(`@${domain}`));
  const emails = [
    ...stated("email").map((address) => address.replace(/^mailto:/i, "")),
    ...linkedTo("mailto:", links).toSorted((a, b) => isAtDomain(b) - isAtDomain(a)),
    meta.get("og:email"),
  ];
  const phones = [...stated("telephone"), ...linkedTo("tel:", links), meta.get("og:phone_number")];
  const titles = [meta.get("og:title"), facts.title].map((title) => nameInTitle(title, page));
  const descriptions = [...textsOf(own.description), meta.get("og:description"), meta.get("description")];
  const social_links = profilesAmong(links).filter((link) => website.safeParse(link).success);

  return {
    name: firstValid(name, [...textsOf(own.name), meta.get("og:site_name"), meta.get("application-name"), ...titles]),
    description: descriptions.map(tidied).find(Boolean)?.slice(0, readingLimits.descriptionLength).toWellFormed(),
    logo: logoOf(facts, organisation, base),
    email: firstValid(email, emails),
    phone: firstValid(
      partyInput.phone,
      phones.filter((number) => /(\d\D*){5}/.test(number?.slice(0, 50) ?? "")),
    ),
    ...addressOf(facts, organisation),
    social_links: social_links.length ? social_links : undefined,
  };
}
