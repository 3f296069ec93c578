import type { Deal } from "../../../../db/model/deals";
import { sameFigureIn } from "../../../../db/model/money";
import { dealPhases, dealStatuses } from "../../../../db/model/vocabulary";
import type { Edit } from "../../data/writes";
import {
  choice,
  day,
  defineRecord,
  flag,
  longText,
  moment,
  money,
  percent,
  relation,
  tags,
  text,
} from "../../kit/fields";
import { currencyNames } from "../../kit/fields/currency";
import type { FieldKind } from "../../kit/fields/field";
import { relations } from "../../kit/fields/relations";
import { changeStatus } from "./change-status";
import { packagesField } from "./packages-field";
import { phrase } from "./phrase-field";

const isOpen = (deal: Partial<Deal>): boolean => deal.status === "open";
const isClosed = ({ status = "open" }: Partial<Deal>): boolean => status !== "open";

/** Another currency keeps the value's figure, whatever its number of decimals. */
const dealCurrency: FieldKind = (name) => {
  const { Picker, ...field } = choice("Currency", currencyNames())(name);
  return {
    ...field,
    valuesOfGroup: undefined,
    Picker: ({ record, onPick }) => {
      const { value, currency = "" }: Partial<Deal> = record;
      const withValue = (to: string): object =>
        typeof value === "number" ? { value: sameFigureIn(value, currency, to) } : {};
      return (
        Picker && (
          <Picker record={record} onPick={(values) => onPick({ ...values, ...withValue(String(values.currency)) })} />
        )
      );
    },
  };
};

const probability: FieldKind = (name) => ({
  ...percent("Probability", { isSortable: true, isLocked: isClosed, width: 96 })(name),
  isNumeric: true,
  Display: undefined,
});

const plainKind = defineRecord("deal", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", dealStatuses, { width: 88 }),
  phase: choice("Stage", dealPhases, { isSortable: true, isLocked: isClosed, width: 104 }),
  company_id: relation("Company", "company", { width: 160 }),
  contact_id: relation("Contact", "contact", { width: 150 }),
  other_contact_ids: relations("Other contacts", "contact", { noneLabel: "Nobody else" }),
  client_id: relation("Client", "client", { noneLabel: "No client yet" }),
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned", width: 130 }),
  source: phrase("Source", "sources", { noneLabel: "No source", width: 110 }),
  value: money("Value", { isSortable: true, width: 110 }),
  currency: dealCurrency,
  probability,
  expected_close_date: day<Deal>("Expected close", {
    isSortable: true,
    isFilterable: true,
    isDeadline: isOpen,
    width: 124,
  }),
  package_ids: packagesField,
  next_step: text("Next step", { isNullable: true, width: 170 }),
  next_step_date: day<Deal>("Next step due", { isSortable: true, isFilterable: true, isDeadline: isOpen }),
  lost_reason: phrase("Lost because", "lost_reasons", {
    noneLabel: "No reason given",
    isRequired: true,
    isLocked: (deal: Partial<Deal>) => deal.status !== "lost",
    width: 150,
  }),
  opened_date: day("Opened", { isReadOnly: true, isSortable: true, isFilterable: true, width: 104 }),
  closed_date: day("Closed", { isReadOnly: true, isSortable: true, isFilterable: true, width: 104 }),
  last_touched_at: moment("Last touched", { isSortable: true }),
  quiet: flag("Activity", { true: "Gone quiet", false: "Not quiet" }),
  tags: tags("Tags", { isFilterable: true }),
  notes: longText("Notes"),
  created_at: moment("Added", { isSortable: true }),
});

export const dealKind = {
  ...plainKind,
  // A status that is picked, or dragged to, takes the same steps as the buttons.
  beforeEdit: async ({ record, values }: Edit): Promise<boolean> => {
    if (!("status" in values)) return false;
    await changeStatus(record as Deal, values.status as Deal["status"]);
    return true;
  },
};
