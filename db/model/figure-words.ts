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

export const revenueGroups = { month: "Month", client: "Client", service: "Service", package: "Package" } as const;
export type RevenueGroup = keyof typeof revenueGroups;

export const marginGroups = { client: "Client", package: "Package" } as const;
export type MarginGroup = keyof typeof marginGroups;

export const outcomeGroups = { month: "Month", source: "Source", owner: "Owner", lost_reason: "Reason" } as const;
export type OutcomeGroup = keyof typeof outcomeGroups;
