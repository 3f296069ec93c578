// No imports here: the browser and the demo load this as it is.

export const templateKinds = { project: "Project", task: "Task", checklist: "Checklist" } as const;
export type TemplateKind = keyof typeof templateKinds;

export const libraryLimits = {
  /** With subtasks. */
  tasks: 500,
  /** Before or after the start. */
  days: 730,
  /** Of all its tasks, as JSON. A history entry holds them twice in one row. */
  bytes: 500_000,
  /** Copies in one go. */
  quantity: 200,
  /** Of all those copies. */
  copiedBytes: 4_000_000,
} as const;

/** The shipped templates that others ask for. They can be edited and deleted like any other. */
export const shippedTemplateIds = {
  campaign: "7e3a1c00-0000-4000-8000-000000000001",
  launchChecklist: "7e3a1c00-0000-4000-8000-000000000002",
} as const;
