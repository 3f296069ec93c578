// What a report can ask of each kind of record. Dates, choices and links come from the resource's own declaration.
import type { SQL } from "drizzle-orm";
import {
  type Aggregate,
  aggregates,
  type MeasureUnit,
  type ReportedEntity,
  reportedEntities,
} from "../../../db/model/custom-report-words";
import type { ReportFields } from "../../../db/model/custom-reports";
import { entities } from "../../../db/model/entities";
import { type Actor, can, hiddenFields } from "../../../db/model/permissions";
import { valuesOf } from "../../../db/model/vocabulary";
import { clients } from "../../clients/clients";
import { sign } from "../../figures/revenue";
import { invoices } from "../../invoices/invoices";
import { payments } from "../../invoices/payments";
import type { Resource } from "../../lib/resource";
import { posts } from "../../posts/posts";
import { subscriptions } from "../../retainers/subscriptions";
import { companies } from "../../sales/companies";
import { contacts } from "../../sales/contacts";
import { deals } from "../../sales/deals";
import { timeEntries } from "../../time/entries";
import { projects } from "../../work/projects";
import { tasks } from "../../work/tasks";
import { contentPlans } from "../content-plans/plans";

export interface Source {
  resource: Resource;
  /** The number fields that mean something over many records. */
  measures?: readonly string[];
  /** Further filters that can group: a yes or no, words that people type, or `tags`. */
  groups?: readonly string[];
  /** What each amount is multiplied by. */
  sign?: SQL;
}

export const sources: Readonly<Record<ReportedEntity, Source>> = {
  task: { resource: tasks, measures: ["estimate_minutes", "progress"], groups: ["is_blocked", "tags"] },
  project: { resource: projects, measures: ["budget", "progress", "task_count", "done_count"], groups: ["tags"] },
  time_entry: { resource: timeEntries, measures: ["minutes"], groups: ["is_billable"] },
  client: { resource: clients, measures: ["open_project_count"] },
  post: { resource: posts, measures: ["change_rounds"] },
  content_plan: { resource: contentPlans, measures: ["budget", "progress", "post_count", "published_count"] },
  deal: {
    resource: deals,
    measures: ["value", "weighted_value", "probability"],
    groups: ["source", "lost_reason", "tags"],
  },
  company: { resource: companies, groups: ["tags"] },
  contact: { resource: contacts, groups: ["tags"] },
  invoice: { resource: invoices, measures: ["total", "tax_total", "paid_total", "balance"], sign },
  payment: { resource: payments, measures: ["amount"] },
  subscription: { resource: subscriptions, measures: ["price"] },
};

function unitOf({ moneyFields }: Resource, field: string): MeasureUnit {
  if (moneyFields?.includes(field)) return "money";
  if (field.endsWith("minutes")) return "minutes";
  return ["progress", "probability"].includes(field) ? "percent" : "count";
}

/** The first is the default. */
function aggregatesOf(unit: MeasureUnit): Aggregate[] {
  return valuesOf(aggregates).filter((aggregate) => unit !== "percent" || aggregate !== "sum");
}

/** Also those that are restricted. */
export function allFieldsOf(entity: ReportedEntity): ReportFields {
  const { resource, measures = [], groups = [] } = sources[entity];
  const filters = Object.entries(resource.filters);
  // Grouping by a link to the same kind, such as the parent task, would leave nearly all in "none".
  const links = Object.entries(entities[entity].links).filter(([, { to }]) => to !== entity);
  const dates = filters.filter(([, filter]) => filter.dates).map(([name]) => name);
  return {
    entity,
    groups: [...filters.filter(([, filter]) => filter.vocabulary), ...links].map(([name]) => name).concat(groups),
    dates: dates.toSorted((a, b) => Number(a === "created_date") - Number(b === "created_date")),
    measures: measures.map((name) => ({
      name,
      unit: unitOf(resource, name),
      aggregates: aggregatesOf(unitOf(resource, name)),
    })),
  };
}

export function fieldsFor(actor: Actor): ReportFields[] {
  return reportedEntities
    .filter((entity) => can(actor, "read", entity))
    .map((entity) => {
      const { groups, dates, measures } = allFieldsOf(entity);
      const isShown = (field: string): boolean => !hiddenFields(actor, entity).includes(field);
      return {
        entity,
        groups: groups.filter(isShown),
        dates: dates.filter(isShown),
        measures: measures.filter(({ name }) => isShown(name)),
      };
    });
}
