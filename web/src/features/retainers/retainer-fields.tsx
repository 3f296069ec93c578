import { lazy, type ReactNode } from "react";
import { fieldOf } from "../../../../db/model/entities";
import type { Subscription } from "../../../../db/model/subscriptions";
import { billingIntervals, retainerConcerns, subscriptionStatuses } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import {
  choice,
  count,
  currency,
  day,
  defineFields,
  defineRecord,
  longText,
  money,
  type RecordKind,
  relation,
  shown,
  text,
} from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { openDialog } from "../../ui/dialog";
import { ChoiceList } from "../../ui/option-list";
import { ConcernMark } from "./concerns";
import { useWorkPeriods } from "./retainer-api";
import { deliveredText, describeRetainerEvent } from "./retainer-words";

const CreateRetainerDialog = lazy(() => import("./create-dialog"));

function setting(label: string, on: string, off: string): FieldKind {
  const options = [
    { id: "true", label: on },
    { id: "false", label: off },
  ];
  return (name) => ({
    name,
    label,
    toText: (record) => (fieldOf(record, name) ? on : off),
    Picker: ({ record, onPick }) => (
      <ChoiceList
        label={label}
        options={options}
        selected={[String(fieldOf(record, name))]}
        onPick={({ id }) => onPick({ [name]: id === "true" })}
      />
    ),
  });
}

/** Every row asks the same question, so a list makes one request. */
function ThisMonth({ record }: { record: object }): ReactNode {
  const month = useWorkPeriods({ current: "true" }).data?.find(
    ({ subscription_id, needs_closing }) => subscription_id === fieldOf(record, "id") && !needs_closing,
  );
  const words = month && deliveredText(month);
  return (
    <span title={words} className="truncate text-muted tabular-nums">
      {words}
    </span>
  );
}

const { fields } = defineRecord("subscription", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", subscriptionStatuses, { isReadOnly: true, width: 96 }),
  client_id: relation("Client", "client", { isReadOnly: true }),
  package_id: relation("Package", "service_package", { isReadOnly: true }),
  price: money("Monthly price", { isReadOnly: true, isSortable: true, width: 120 }),
  currency: currency("Currency"),
  interval: choice("Billed", billingIntervals, { width: 90 }),
  prorate_first_period: setting("Billing day", "The 1st, first period prorated", "The day it started"),
  start_date: day("Start date", { isReadOnly: true, isSortable: true, isFilterable: true }),
  end_date: day("Last day", { placeholder: "No end" }),
  bill_from: day("Bill from", { isRequired: true }),
  work_from: day("Work from", { isRequired: true }),
  lead_days: count("Days ahead", { hint: "How long before a month its project is made." }),
  carry_over: setting("Undelivered", "Carries over", "Lapses"),
  next_invoice_date: day("Next invoice", { isReadOnly: true, isSortable: true, isFilterable: true, width: 112 }),
  next_work_date: day("Next project", { isReadOnly: true, isSortable: true, isFilterable: true, width: 112 }),
  notes: longText("Notes"),
});

export const retainerKind: RecordKind<"subscription"> = {
  entity: "subscription",
  describeEvent: describeRetainerEvent,
  fields: [
    ...fields,
    ...defineFields({
      concern: (name) => ({
        ...choice("Needs attention", retainerConcerns, { isReadOnly: true, width: 164 })(name),
        valuesOfGroup: undefined,
        toText: () => "See the retainer",
        Display: ConcernMark,
      }),
      this_month: shown<Subscription>(
        "Delivered this month",
        ({ status }) => (status === "ended" ? "" : "See the retainer"),
        {
          width: 230,
          Display: ThisMonth,
        },
      ),
    }),
  ],
};

export function openNewRetainer(initial: Values = {}): void {
  void openDialog(<CreateRetainerDialog initial={initial} />);
}

/** Its client has left, and it would go on billing. */
export function outlivesClient({ client_status, end_date }: Subscription): boolean {
  return client_status === "churned" && !end_date;
}
