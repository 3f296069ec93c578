export const limits = {
  bodyBytes: 1_000_000,
  nameLength: 200,
  textLength: 20_000,
  tagLength: 200,
  tags: 30,
  pageSize: 200,
  defaultPageSize: 50,
  /** Group and column counts stop here, and read "1,000+". */
  count: 1000,
  groups: 200,
  /** Records in one bulk change, which is one atomic batch. */
  bulk: 500,
  /** Records that one change by filter may reach. */
  bulkByFilter: 5000,
  searchLength: 500,
  searchHits: 50,
  defaultSearchHits: 20,
  fileBytes: 100 * 1024 * 1024,
  thumbnailBytes: 200_000,
  fileNameLength: 255,
  notificationLength: 2000,
  viewQueryLength: 4000,
  /** In minor units. */
  amount: 999_999_999_999_999,
  goals: 20,
  features: 50,
  templates: 100,
  templateTextLength: 2000,
  templateQuantity: 200,
  templateDays: 730,
  packageTasks: 1000,
  clientsPerMember: 200,
} as const;
