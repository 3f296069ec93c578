import {
  activityStatuses,
  clientStatuses,
  dealStatuses,
  invoiceStatuses,
  memberStatuses,
  planStatuses,
  postStatuses,
  procedureRunStatuses,
  projectStatuses,
  reportStatuses,
  subscriptionStatuses,
  taskStatuses,
  type Vocabulary,
} from "./vocabulary";

export type EntityName =
  | "client"
  | "project"
  | "task"
  | "content_plan"
  | "post"
  | "plan_template"
  | "template"
  | "report"
  | "report_template"
  | "company"
  | "contact"
  | "deal"
  | "activity"
  | "invoice"
  | "payment"
  | "subscription"
  | "time_entry"
  | "service_package"
  | "automation_rule"
  | "procedure"
  | "procedure_run"
  | "custom_report"
  | "member"
  | "workspace";

export interface Link {
  to: EntityName;
  /** The record belongs to its target, and goes to the trash with it. */
  owned?: boolean;
}

export interface Entity {
  label: string;
  plural: string;
  /** Below `/api/v1`. */
  path: string;
  /** The field that says whose client's record it is. Without one, client scope does not apply. */
  clientField?: "id" | "client_id";
  /** Each `x_id` listed here comes with its `x_name`. */
  links: Readonly<Record<string, Link>>;
  statuses?: Vocabulary;
  /** The record has a page of its own, and so takes comments, files and followers. */
  hasPage?: boolean;
  /** What tells records of one name apart, where they belong to no other record. */
  contextField?: string;
  /** Where the app shows one record. */
  href: (id: string) => string;
}

export const entities: Readonly<Record<EntityName, Entity>> = {
  client: {
    label: "client",
    plural: "clients",
    path: "/clients",
    clientField: "id",
    links: {
      owner_id: { to: "member" },
      company_id: { to: "company" },
      contact_id: { to: "contact" },
      payer_id: { to: "client" },
    },
    statuses: clientStatuses,
    hasPage: true,
    href: (id) => `/clients/${id}`,
  },
  project: {
    label: "project",
    plural: "projects",
    path: "/projects",
    clientField: "client_id",
    links: {
      client_id: { to: "client", owned: true },
      owner_id: { to: "member" },
      package_id: { to: "service_package" },
    },
    statuses: projectStatuses,
    hasPage: true,
    href: (id) => `/projects/${id}/manage`,
  },
  task: {
    label: "task",
    plural: "tasks",
    path: "/tasks",
    clientField: "client_id",
    links: {
      project_id: { to: "project", owned: true },
      client_id: { to: "client", owned: true },
      parent_id: { to: "task", owned: true },
      owner_id: { to: "member" },
    },
    statuses: taskStatuses,
    hasPage: true,
    href: (id) => `/tasks?open=${id}`,
  },
  content_plan: {
    label: "content plan",
    plural: "content plans",
    path: "/content-plans",
    clientField: "client_id",
    links: { client_id: { to: "client", owned: true }, project_id: { to: "project" }, owner_id: { to: "member" } },
    statuses: planStatuses,
    hasPage: true,
    href: (id) => `/content-plans/${id}`,
  },
  post: {
    label: "post",
    plural: "posts",
    path: "/posts",
    clientField: "client_id",
    links: {
      plan_id: { to: "content_plan", owned: true },
      client_id: { to: "client", owned: true },
      owner_id: { to: "member" },
    },
    statuses: postStatuses,
    hasPage: true,
    href: (id) => `/content-calendar/posts/${id}`,
  },
  plan_template: {
    label: "plan template",
    plural: "plan templates",
    path: "/plan-templates",
    links: {},
    href: (id) => `/content-plans/templates?open=${id}`,
  },
  template: {
    label: "template",
    plural: "templates",
    path: "/templates",
    links: {},
    href: (id) => `/templates?open=${id}`,
  },
  report: {
    label: "report",
    plural: "reports",
    path: "/reports",
    clientField: "client_id",
    links: {
      client_id: { to: "client", owned: true },
      owner_id: { to: "member" },
      template_id: { to: "report_template" },
    },
    statuses: reportStatuses,
    hasPage: true,
    href: (id) => `/reports/${id}`,
  },
  report_template: {
    label: "report template",
    plural: "report templates",
    path: "/report-templates",
    links: {},
    href: (id) => `/reports/templates?open=${id}`,
  },
  company: {
    label: "company",
    plural: "companies",
    path: "/companies",
    links: { owner_id: { to: "member" } },
    hasPage: true,
    contextField: "domain",
    href: (id) => `/business-development/companies/${id}`,
  },
  contact: {
    label: "contact",
    plural: "contacts",
    path: "/contacts",
    links: { company_id: { to: "company" }, owner_id: { to: "member" } },
    hasPage: true,
    contextField: "email",
    href: (id) => `/business-development/contacts/${id}`,
  },
  deal: {
    label: "deal",
    plural: "deals",
    path: "/deals",
    links: {
      company_id: { to: "company" },
      contact_id: { to: "contact" },
      owner_id: { to: "member" },
      client_id: { to: "client" },
    },
    statuses: dealStatuses,
    hasPage: true,
    href: (id) => `/business-development?open=${id}`,
  },
  activity: {
    label: "activity",
    plural: "activities",
    path: "/activities",
    links: {
      deal_id: { to: "deal", owned: true },
      company_id: { to: "company" },
      contact_id: { to: "contact" },
      client_id: { to: "client" },
      owner_id: { to: "member" },
    },
    statuses: activityStatuses,
    hasPage: true,
    href: (id) => `/business-development/activities?open=${id}`,
  },
  invoice: {
    label: "invoice",
    plural: "invoices",
    path: "/invoices",
    links: { client_id: { to: "client" }, credited_invoice_id: { to: "invoice" } },
    statuses: invoiceStatuses,
    hasPage: true,
    href: (id) => `/finance/invoices/${id}`,
  },
  payment: {
    label: "payment",
    plural: "payments",
    path: "/payments",
    links: { invoice_id: { to: "invoice", owned: true }, client_id: { to: "client" } },
    href: (id) => `/finance/payments?figure=One+payment&figure_by=id&id=${id}`,
  },
  subscription: {
    label: "retainer",
    plural: "retainers",
    path: "/subscriptions",
    links: { client_id: { to: "client", owned: true }, package_id: { to: "service_package" } },
    statuses: subscriptionStatuses,
    hasPage: true,
    href: (id) => `/finance/subscriptions/${id}`,
  },
  time_entry: {
    label: "time entry",
    plural: "time entries",
    path: "/time-entries",
    clientField: "client_id",
    links: {
      task_id: { to: "task" },
      project_id: { to: "project" },
      client_id: { to: "client" },
      member_id: { to: "member" },
      invoice_id: { to: "invoice" },
    },
    contextField: "date",
    href: (id) => `/time/entries?open=${id}`,
  },
  service_package: {
    label: "service package",
    plural: "service packages",
    path: "/service-packages",
    links: {},
    hasPage: true,
    contextField: "category",
    href: (id) => `/services?open=${id}`,
  },
  automation_rule: {
    label: "automation rule",
    plural: "automation rules",
    path: "/automation-rules",
    links: {},
    href: (id) => `/automation/rules/${id}`,
  },
  procedure: {
    label: "procedure",
    plural: "procedures",
    path: "/procedures",
    links: {},
    href: (id) => `/sop/procedures/${id}`,
  },
  procedure_run: {
    label: "procedure run",
    plural: "procedure runs",
    path: "/procedure-runs",
    clientField: "client_id",
    links: { client_id: { to: "client", owned: true }, owner_id: { to: "member" } },
    statuses: procedureRunStatuses,
    hasPage: true,
    href: (id) => `/sop/runs/${id}`,
  },
  custom_report: {
    label: "custom report",
    plural: "custom reports",
    path: "/custom-reports",
    links: {},
    href: (id) => `/analytics/custom?open=${id}`,
  },
  member: {
    label: "member",
    plural: "members",
    path: "/members",
    links: {},
    statuses: memberStatuses,
    contextField: "email",
    href: (id) => `/members?open=${id}`,
  },
  workspace: { label: "workspace", plural: "workspaces", path: "/workspace", links: {}, href: () => "/settings" },
};

export const entityNames = Object.keys(entities) as [EntityName, ...EntityName[]];

export const entitiesWithPage = entityNames.filter((entity) => entities[entity].hasPage);

/** These are nobody's news: a rule's count going up, who follows what, a look at a website, a use of AI, a half-filled step, and second thoughts about a comment. */
export const quietActions: readonly string[] = [
  "ran",
  "followed",
  "unfollowed",
  "comment_edited",
  "comment_deleted",
  "comment_restored",
  "website_read",
  "ai_used",
  "step_saved",
];

/** Where the app lists the records. */
export function listHrefOf(entity: EntityName): string {
  return entities[entity].href(":id").replace(/(\/:id|\?).*/, "");
}

export function nameFieldOf(linkField: string): string {
  return linkField.replace(/_id$/, "_name");
}

/** The kinds of record that belong to `owner`, each with the field that says so. */
export function belongingsOf(owner: EntityName): { entity: EntityName; field: string }[] {
  return entityNames.flatMap((entity) =>
    Object.entries(entities[entity].links)
      .filter(([, link]) => link.owned && link.to === owner)
      .map(([field]) => ({ entity, field })),
  );
}

export function fieldOf(record: object, field: string): unknown {
  return (record as Record<string, unknown>)[field];
}

export function clientIdOf(entity: EntityName, record: object): string | null {
  const { clientField } = entities[entity];
  const value = clientField && fieldOf(record, clientField);
  return typeof value === "string" ? value : null;
}
