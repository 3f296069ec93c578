// Stored values and the words shown for them. No Zod here: the browser loads this first.

export type Vocabulary<Value extends string = string> = Readonly<Record<Value, string>>;

export function valuesOf<Value extends string>(vocabulary: Vocabulary<Value>): [Value, ...Value[]] {
  return Object.keys(vocabulary) as [Value, ...Value[]];
}

export const roles = { user: "User", manager: "Manager", admin: "Admin" } as const;
export type Role = keyof typeof roles;

export const memberStatuses = { pending: "Pending", active: "Active", deactivated: "Deactivated" } as const;
export type MemberStatus = keyof typeof memberStatuses;

export const clientStatuses = { onboarding: "Onboarding", active: "Active", churned: "Churned" } as const;
export type ClientStatus = keyof typeof clientStatuses;

export const projectStatuses = {
  planning: "Planning",
  active: "Active",
  on_hold: "On Hold",
  completed: "Completed",
  cancelled: "Cancelled",
} as const;
export type ProjectStatus = keyof typeof projectStatuses;
export const openProjectStatuses: readonly ProjectStatus[] = ["planning", "active", "on_hold"];

export const taskStatuses = {
  todo: "To Do",
  in_progress: "In Progress",
  review: "Review",
  done: "Done",
  cancelled: "Cancelled",
} as const;
export type TaskStatus = keyof typeof taskStatuses;
export const openTaskStatuses: readonly TaskStatus[] = ["todo", "in_progress", "review"];

export const riskReasons = {
  overdue_tasks: "Overdue tasks",
  behind_schedule: "Progress behind the calendar",
  end_date_passed: "End date passed",
  blocked_work: "Blocked work",
} as const;
export type RiskReason = keyof typeof riskReasons;

export const repeatUnits = { day: "Day", week: "Week", month: "Month", year: "Year" } as const;
export type RepeatUnit = keyof typeof repeatUnits;

export const priorities = { urgent: "Urgent", high: "High", medium: "Medium", low: "Low" } as const;
export type Priority = keyof typeof priorities;

export const teams = {
  Content: "Content",
  Design: "Design",
  Video: "Video",
  Analytics: "Analytics",
  Development: "Development",
  QA: "QA",
} as const;
export type Team = keyof typeof teams;

export const billingKinds = { monthly: "Monthly", one_off: "One-off" } as const;
export type BillingKind = keyof typeof billingKinds;

export const deliverableKinds = {
  post: "Posts",
  reel: "Reels",
  story: "Stories",
  video: "Videos",
  page: "Pages",
  report: "Reports",
  hour: "Hours",
} as const;
export type DeliverableKind = keyof typeof deliverableKinds;

export const dealPhases = { lead: "Lead", prospect: "Prospect", opportunity: "Opportunity", deal: "Deal" } as const;
export type DealPhase = keyof typeof dealPhases;

export const dealStatuses = { open: "Open", won: "Won", lost: "Lost" } as const;
export type DealStatus = keyof typeof dealStatuses;

export const activityKinds = { call: "Call", meeting: "Meeting", follow_up: "Follow-up" } as const;
export type ActivityKind = keyof typeof activityKinds;

export const activityStatuses = { planned: "Planned", done: "Done", cancelled: "Cancelled" } as const;
export type ActivityStatus = keyof typeof activityStatuses;

export const invoiceKinds = { invoice: "Invoice", credit_note: "Credit note" } as const;
export type InvoiceKind = keyof typeof invoiceKinds;

/** "Overdue" is never stored: it is an issued invoice with a balance, read after its due date. */
export const invoiceStatuses = {
  draft: "Draft",
  issued: "Issued",
  overdue: "Overdue",
  paid: "Paid",
  credited: "Credited",
} as const;
export type InvoiceStatus = keyof typeof invoiceStatuses;

export const subscriptionStatuses = { active: "Active", paused: "Paused", ended: "Ended" } as const;
export type SubscriptionStatus = keyof typeof subscriptionStatuses;

/** What about a retainer waits for a person, the most pressing first. */
export const retainerConcerns = {
  renewal_failed: "Renewal failed",
  client_churned: "Client churned",
  month_left_open: "Month left open",
  invoice_overdue: "Invoice overdue",
  tasks_overdue: "Tasks overdue",
  ends_soon: "Ends soon",
} as const;
export type RetainerConcern = keyof typeof retainerConcerns;

export const billingIntervals = { monthly: "Monthly", quarterly: "Quarterly", yearly: "Yearly" } as const;
export type BillingInterval = keyof typeof billingIntervals;

export const planStatuses = {
  planned: "Planned",
  in_progress: "In Progress",
  review: "Review",
  approved: "Approved",
} as const;
export type PlanStatus = keyof typeof planStatuses;

export const procedureRunStatuses = { in_progress: "In Progress", completed: "Completed" } as const;
export type ProcedureRunStatus = keyof typeof procedureRunStatuses;

/** A post that is only planned is a slot. */
export const postStatuses = {
  planned: "Planned",
  draft: "Draft",
  awaiting_approval: "With Client",
  changes_requested: "Changes Requested",
  approved: "Approved",
  published: "Published",
} as const;
export type PostStatus = keyof typeof postStatuses;

export const reportStatuses = { draft: "Draft", review: "Review", approved: "Approved", sent: "Sent" } as const;
export type ReportStatus = keyof typeof reportStatuses;

export const channels = {
  instagram: "Instagram",
  tiktok: "TikTok",
  x: "X",
  linkedin: "LinkedIn",
  facebook: "Facebook",
  youtube: "YouTube",
} as const;
export type Channel = keyof typeof channels;

export const postFormats = {
  post: "Post",
  carousel: "Carousel",
  reel: "Reel",
  story: "Story",
  video: "Video",
} as const;
export type PostFormat = keyof typeof postFormats;

/** The deliverables that are posts. */
export const slotKinds = { post: "Posts", reel: "Reels", story: "Stories", video: "Videos" } as const;
export type SlotKind = keyof typeof slotKinds;

/** The step of a post that completes a task. */
export const postMilestones = { approved: "Approved", published: "Published" } as const;
export type PostMilestone = keyof typeof postMilestones;
