// How a file writes its dates and numbers, where its values do not tell.
import { CircleHelp } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { ImportLayout, ImportQuestion } from "../../../../db/model/import/shapes";
import { dateOrders, decimalMarks } from "../../../../db/model/import/vocabulary";
import { Button } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { Select } from "../../ui/select";
import { EmptyState } from "../../ui/states";
import type { Choices } from "./imports-api";

type Change = (choices: Partial<Choices>) => void;

/** In words, since "1.234" would read both ways again. */
function amountText(decimal: string): string {
  const [whole, fraction] = decimal.split(".");
  return fraction ? `${whole} and a fraction` : `${whole}, a whole number`;
}

export function Question({ question, onAnswer }: { question: ImportQuestion; onAnswer: Change }): ReactElement {
  const { parameter, column, row, value, choices } = question;
  const isDate = parameter === "date_order";
  return (
    <EmptyState
      icon={CircleHelp}
      title={isDate ? `Which day is ${value}?` : `How much is ${value}?`}
      text={`It stands in the column "${column}", row ${row}, and can be read in two ways. Your answer holds for the whole file.`}
    >
      {choices.map((choice) => (
        <Button key={choice.value} onPress={() => onAnswer({ [parameter]: choice.value })}>
          {isDate ? formatDay(choice.reading, { dateStyle: "long" }) : amountText(choice.reading)}
        </Button>
      ))}
    </EmptyState>
  );
}

const spellings = [
  { parameter: "date_order", label: "Order of dates", options: dateOrders, kinds: ["day"] },
  { parameter: "decimal_mark", label: "Decimal mark", options: decimalMarks, kinds: ["money", "percent", "duration"] },
] as const;

interface SpellingsProps {
  layout: ImportLayout;
  choices: Choices;
  onChange: Change;
}

export function Spellings({
  layout: { columns, target_fields: fields },
  choices,
  onChange,
}: SpellingsProps): ReactNode {
  const isFed = (name: string): boolean => columns.some(({ field, samples }) => field === name && samples.length);
  return spellings
    .filter(({ kinds }) => fields.some(({ name, kind }) => kinds.some((it) => it === kind) && isFed(name)))
    .map(({ parameter, label, options }) => (
      <Select<string>
        key={parameter}
        {...{ label, options }}
        value={choices[parameter]}
        onChange={(picked) => onChange({ [parameter]: picked || undefined })}
      >
        <option value="">As the file shows</option>
      </Select>
    ));
}
