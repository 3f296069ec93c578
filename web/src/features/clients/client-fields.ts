import type { Client } from "../../../../db/model/clients";
import { clientStatuses } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, count, defineRecord, longText, moment, relation, shown, text } from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { openCreateDialog } from "../../kit/form/open-create";
import { timeZoneNames } from "../../ui/format";
import { brandFields } from "./brand-fields";

const timeZone: FieldKind = choice("Time zone", timeZoneNames("UTC"), {
  noneLabel: "Same as the workspace",
  isFilterable: false,
  width: 180,
});

function goalsText({ goals }: Client): string {
  return goals
    .map(({ name, target, due_date, is_reached }) =>
      [name, target, due_date, is_reached && "reached"].filter(Boolean).join(", "),
    )
    .join("\n");
}

export const clientKind = defineRecord("client", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", clientStatuses),
  owner_id: relation("Account owner", "member", { noneLabel: "Unassigned" }),
  email: text("Email", { isNullable: true, inputMode: "email", width: 230 }),
  phone: text("Phone", { isNullable: true, inputMode: "tel", width: 150 }),
  website: text("Website", { isNullable: true, inputMode: "url" }),
  company_id: relation("Company", "company"),
  contact_id: relation("Main contact", "contact"),
  time_zone: timeZone,
  open_project_count: count("Open projects", { isReadOnly: true }),
  notes: longText("Notes"),
  goals: shown("Goals", goalsText, { isLong: true }),
  ...brandFields,
  created_at: moment("Added", { isSortable: true, width: 120 }),
});

export function openNewClient(inherited: Values = {}): void {
  openCreateDialog({ kind: clientKind, names: ["name", "owner_id", "website", "email", "phone"], initial: inherited });
}
