// What the figures are made of, and the words shown for it. No Zod here: the browser uses it.

export const movements = {
  new: "New",
  expansion: "Expansion",
  contraction: "Contraction",
  paused: "Paused",
  resumed: "Resumed",
  churned: "Churned",
} as const;
export type Movement = keyof typeof movements;

/** Days past the due date, both ends included. */
export const ages = {
  not_due: { label: "Not yet due", least: null, most: 0 },
  late_1_to_30: { label: "1–30 days", least: 1, most: 30 },
  late_31_to_60: { label: "31–60 days", least: 31, most: 60 },
  late_61_to_90: { label: "61–90 days", least: 61, most: 90 },
  late_over_90: { label: "Over 90 days", least: 91, most: null },
} as const;
export type Age = keyof typeof ages;
export const ageNames = Object.keys(ages) as Age[];

/** Beside months, the parts of a forecast. */
export const forecastEnds = { past: "Past due", later: "Later", none: "No date" } as const;
export const forecastMonths = 6;

export const figureLimits = { months: 120, rows: 10_000 } as const;
