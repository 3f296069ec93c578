// The words of reading a company's website. No Zod here: the browser shows them.

export const readingOutcomes = { read: "Read", refused: "Refused", failed: "Failed" } as const;
export type ReadingOutcome = keyof typeof readingOutcomes;

/** Why a page was not read. */
export const readingReasons = {
  not_public: "Not a public address",
  robots_disallowed: "Forbidden by robots.txt",
  robots_unavailable: "robots.txt could not be read",
  unreachable: "Site not reachable",
  timed_out: "Too slow",
  too_large: "Too large",
  too_many_redirects: "Too many redirects",
  http_error: "Error from the site",
  not_html: "Not a web page",
} as const;
export type ReadingReason = keyof typeof readingReasons;

/** What a page can tell of a company, in the order in which it is offered. */
export const foundFields = {
  name: "Name",
  description: "Description",
  logo: "Logo",
  website: "Website",
  email: "Email",
  phone: "Phone",
  street: "Street",
  postcode: "Postcode",
  city: "City",
  region: "Region",
  country: "Country",
  social_links: "Social links",
} as const;
export type FoundField = keyof typeof foundFields;

export const readingLimits = {
  seconds: 10,
  pageBytes: 3_000_000,
  /** RFC 9309 asks that at least 500 KiB be obeyed. */
  robotsBytes: 512_000,
  redirects: 5,
  descriptionLength: 2000,
  perPersonAndHour: 120,
  /** Totals cover the newest of the matches. */
  totalled: 10_000,
} as const;
