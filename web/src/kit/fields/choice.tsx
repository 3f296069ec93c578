import { fieldOf } from "../../../../db/model/entities";
import { toggledIn } from "../../../../db/model/values";
import type { Vocabulary } from "../../../../db/model/vocabulary";
import { none } from "../../data/groups";
import { ChoiceList, type Option } from "../../ui/option-list";
import type { FieldKind, FieldOptions } from "./field";
import { ChoiceMark } from "./marks";

export function valuesIn(list: string | undefined): string[] {
  return list ? list.split(",") : [];
}

export function toggled(list: string | undefined, value: string): string {
  return toggledIn(valuesIn(list), value).join(",");
}

interface ChoiceOptions extends FieldOptions {
  /** Lets the field be empty, and says what that is called. */
  noneLabel?: string;
  /** False where the API has no filter for the field. */
  isFilterable?: boolean;
}

export function choice(
  label: string,
  vocabulary: Vocabulary,
  { isFilterable = true, ...options }: ChoiceOptions = {},
): FieldKind {
  const choices: Option[] = [
    ...Object.entries(vocabulary).map(([id, label]) => ({ id, label, icon: <ChoiceMark value={id} /> })),
    ...(options.noneLabel ? [{ id: none, label: options.noneLabel }] : []),
  ];
  const labelOf = (value: string): string => choices.find(({ id }) => id === value)?.label ?? value;

  return (name) => {
    const valueIn = (record: object): string => String(fieldOf(record, name) ?? none);
    return {
      name,
      label,
      width: 124,
      toText: (record) => (valueIn(record) === none ? "" : labelOf(valueIn(record))),
      Display: ({ record }) => (
        <span className="flex min-w-0 items-center gap-1.5">
          <ChoiceMark value={valueIn(record)} />
          <span className="truncate">{labelOf(valueIn(record))}</span>
        </span>
      ),
      Picker: ({ record, onPick }) => (
        <ChoiceList
          label={label}
          options={choices}
          selected={[valueIn(record)]}
          onPick={({ id }) => onPick({ [name]: id === none ? null : id })}
        />
      ),
      ...(isFilterable && {
        valuesOfGroup: ({ value }) => ({ [name]: value }),
        filtering: {
          params: [name],
          Summary: ({ params }) => valuesIn(params[name]).map(labelOf).join(", "),
          Editor: ({ params, onChange }) => (
            <ChoiceList
              label={label}
              options={choices}
              isMultiple
              selected={valuesIn(params[name])}
              onPick={({ id }) => onChange({ [name]: toggled(params[name], id) })}
            />
          ),
        },
      }),
      ...options,
    };
  };
}
