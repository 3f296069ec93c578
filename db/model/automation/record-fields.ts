// The fields of each kind of record that a rule can test and set. No Zod here.
import type { EntityName } from "../entities";
import {
  billingIntervals,
  billingKinds,
  channels,
  clientStatuses,
  dealPhases,
  dealStatuses,
  invoiceStatuses,
  postFormats,
  postStatuses,
  priorities,
  projectStatuses,
  subscriptionStatuses,
  taskStatuses,
  teams,
  type Vocabulary,
} from "../vocabulary";
import type { RuleSubject } from "./triggers";

/** `money` is compared in whole units of the record's own currency, such as dollars. */
export type FieldKind = "text" | "number" | "money" | "day" | "choice" | "link" | "labels" | "flag";

export interface FieldDefinition {
  label: string;
  kind: FieldKind;
  /** Of a choice. */
  options?: Vocabulary;
  /** Of a link. */
  to?: EntityName;
  isSettable?: boolean;
}
type Fields = Record<string, FieldDefinition>;

const of =
  (kind: FieldKind) =>
  (label: string): FieldDefinition => ({ label, kind });
const text = of("text");
const number = of("number");
const money = of("money");
const day = of("day");
const flag = of("flag");
const choice = (label: string, options: Vocabulary): FieldDefinition => ({ label, kind: "choice", options });
const link = (label: string, to: EntityName): FieldDefinition => ({ label, kind: "link", to });
const settable = (field: FieldDefinition): FieldDefinition => ({ ...field, isSettable: true });

const name = text("Name");
const owner_id = settable(link("Owner", "member"));
const client_id = link("Client", "client");
const currency = text("Currency");
const tags = settable({ label: "Tags", kind: "labels" });
const origin = { user_id: link("Created by", "member"), created_at: day("Created") };

const work: Fields = {
  priority: settable(choice("Priority", priorities)),
  owner_id,
  tags,
  client_id,
  description: settable(text("Description")),
  progress: number("Progress (%)"),
  start_date: settable(day("Start date")),
};

const subtask: Fields = {
  name,
  status: settable(choice("Status", taskStatuses)),
  ...work,
  due_date: settable(day("Due date")),
  completed_at: day("Completed"),
  team: settable(choice("Team", teams)),
  project_id: link("Project", "project"),
  estimate_minutes: settable(number("Estimate (minutes)")),
  is_blocked: flag("Blocked"),
  ...origin,
};

export const recordFields: Record<RuleSubject, Fields> = {
  client: {
    name,
    status: settable(choice("Status", clientStatuses)),
    owner_id,
    email: text("Email"),
    phone: text("Phone"),
    website: text("Website"),
    notes: text("Notes"),
    time_zone: text("Time zone"),
    open_project_count: number("Open projects"),
    company_id: link("Company", "company"),
    contact_id: link("Contact", "contact"),
    brand_voice: text("Brand voice"),
    brand_audience: text("Audience"),
    currency,
    payment_terms_days: number("Payment terms (days)"),
    ...origin,
  },
  deal: {
    name,
    phase: settable(choice("Stage", dealPhases)),
    status: choice("Status", dealStatuses),
    owner_id,
    value: money("Value"),
    currency,
    probability: settable(number("Probability (%)")),
    source: settable(text("Source")),
    tags,
    company_id: link("Company", "company"),
    contact_id: link("Contact", "contact"),
    client_id,
    next_step: settable(text("Next step")),
    next_step_date: settable(day("Next step date")),
    expected_close_date: settable(day("Expected close date")),
    closed_date: day("Closed"),
    last_touched_at: day("Last touched"),
    lost_reason: text("Reason lost"),
    notes: text("Notes"),
    ...origin,
  },
  project: {
    name,
    status: settable(choice("Status", projectStatuses)),
    ...work,
    end_date: settable(day("End date")),
    budget: money("Budget"),
    currency,
    task_count: number("Tasks"),
    ...origin,
  },
  task: { ...subtask, subtask_count: number("Subtasks") },
  subtask,
  post: {
    name,
    status: settable(choice("Status", postStatuses)),
    owner_id,
    client_id,
    plan_id: link("Content plan", "content_plan"),
    channel: choice("Channel", channels),
    format: choice("Format", postFormats),
    theme: settable(text("Theme")),
    caption: text("Caption"),
    notes: text("Notes"),
    publish_at: day("Publish date"),
    approval_requested_at: day("Sent for approval"),
    change_rounds: number("Rounds of changes"),
    ...origin,
  },
  invoice: {
    name: text("Number"),
    status: choice("Status", invoiceStatuses),
    client_id,
    total: money("Total"),
    balance: money("Balance"),
    currency,
    issue_date: day("Issue date"),
    due_date: day("Due date"),
    sent_at: day("Sent"),
    order_number: text("Order number"),
    note: text("Note"),
    ...origin,
  },
  subscription: {
    name,
    status: choice("Status", subscriptionStatuses),
    client_id,
    price: money("Monthly price"),
    currency,
    interval: choice("Billed", billingIntervals),
    start_date: day("Start date"),
    end_date: day("End date"),
    ...origin,
  },
};

export const serviceFields: Fields = {
  category: text("Service"),
  id: link("Package", "service_package"),
  name: text("Package name"),
  billing: choice("Billing", billingKinds),
  price: money("Package price"),
};
