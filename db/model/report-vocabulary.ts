// The words and limits of client reports. No Zod here: the browser uses them too.

export const reportSections = {
  highlights: "At a glance",
  commentary: "Commentary",
  deliverables: "Promised and delivered",
  networks: "Your networks",
  posts: "What we published",
  work: "Work done",
  comparison: "Compared with last month",
  next_month: "Next month",
} as const;
export type ReportSection = keyof typeof reportSections;

/** What a network says of a whole account. Followers are those at the month's end; the rest are its totals. */
export const networkMetrics = {
  followers: "Followers",
  reach: "Reach",
  views: "Views",
  interactions: "Interactions",
  profile_visits: "Profile visits",
  clicks: "Link clicks",
} as const;
export type NetworkMetric = keyof typeof networkMetrics;

/** A task with this tag is in no report. */
export const internalTag = "internal";

export const reportLimits = {
  shownPosts: 120,
  shownWork: 60,
  shownTopics: 60,
  captionLength: 160,
  recipients: 10,
  fileBytes: 2_000_000,
  /** Of the table of clients by month. */
  months: 6,
  clients: 500,
} as const;
