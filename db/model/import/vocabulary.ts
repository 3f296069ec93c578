// No Zod here: the browser uses these.

export const importTargets = {
  leads: "Leads",
  contacts: "Contacts",
  companies: "Companies",
  deals: "Deals",
  clients: "Clients",
  tasks: "Tasks",
  posts: "Posts",
  invoices: "Invoices",
  payments: "Payments",
  subscriptions: "Retainers",
} as const;
export type ImportTarget = keyof typeof importTargets;

export const importStatuses = {
  previewed: "Previewed",
  running: "Importing",
  done: "Done",
  failed: "Failed",
  undoing: "Undoing",
  undone: "Undone",
} as const;
export type ImportStatus = keyof typeof importStatuses;

export function isUnderWay({ status }: { status: ImportStatus }): boolean {
  return status === "running" || status === "undoing";
}

export const rowActions = { created: "New", updated: "Updated", skipped: "Skipped" } as const;
export type RowAction = keyof typeof rowActions;

export const dateOrders = { dmy: "Day, month, year", mdy: "Month, day, year", ymd: "Year, month, day" } as const;
export type DateOrder = keyof typeof dateOrders;

export const decimalMarks = { point: "Point, as in 1,234.50", comma: "Comma, as in 1.234,50" } as const;
export type DecimalMark = keyof typeof decimalMarks;

/** What a column can be mapped to beside a field. */
export const columnFates = { keep: "Keep in the notes", ignore: "Leave out" } as const;

export const importLimits = {
  rows: 50_000,
  /** Of the file, and of a workbook once it is unpacked. */
  bytes: 20 * 1024 * 1024,
  columns: 500,
  /** A file with more rows is imported in the background. A preview shows no more. */
  rowsAtOnce: 2000,
  /** Further ones are only counted. */
  problems: 1000,
} as const;

export const importJobKind = "import";

/** Whether an event's `cause` is an import or its undoing. Such changes notify nobody and set off no rules. */
export function isImportCause(cause: string | null | undefined): boolean {
  return cause?.startsWith(`${importJobKind}:`) ?? false;
}
