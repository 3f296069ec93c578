import { type ReactElement, useState } from "react";
import { type EntityName, fieldOf } from "../../../../db/model/entities";
import { Button } from "../../ui/button";
import { Tag } from "../../ui/marks";
import type { Option } from "../../ui/option-list";
import { useKeepOnLeave } from "../../ui/popover";
import type { FieldKind, FieldOptions, PickerProps } from "./field";
import { RecordOptions } from "./relation";

export interface ManyOptionsProps {
  selected: readonly string[];
  onPick: (option: Option) => void;
}

interface RelationsOptions extends FieldOptions {
  noneLabel?: string;
  /** In place of the search by name. */
  Options?: (props: ManyOptionsProps) => ReactElement;
}

/** Links to several records: `x_ids`, with `x_names` in the same order. */
export function relations(
  label: string,
  entity: EntityName,
  { Options, ...options }: RelationsOptions = {},
): FieldKind {
  return (name) => {
    const namesField = name.replace(/_ids$/, "_names");
    const entriesOf = (record: object): Option[] => {
      const [ids = [], names = []] = [name, namesField].map((field) => fieldOf(record, field) as string[] | undefined);
      return ids.map((id, index) => ({ id, label: names[index] ?? "" }));
    };

    function Picker({ record, onPick }: PickerProps): ReactElement {
      const [first] = useState(() => entriesOf(record));
      const [chosen, setChosen] = useState(first);
      const selected = chosen.map(({ id }) => id);
      const toggle = (option: Option): void =>
        setChosen(selected.includes(option.id) ? chosen.filter(({ id }) => id !== option.id) : [...chosen, option]);
      const pick = (entries: Option[]): void =>
        onPick({ [name]: entries.map(({ id }) => id), [namesField]: entries.map((entry) => entry.label) });
      useKeepOnLeave(chosen !== first, () => pick(chosen));
      return (
        <>
          {Options ? (
            <Options selected={selected} onPick={toggle} />
          ) : (
            <RecordOptions entity={entity} isMultiple selected={selected} onPick={toggle} />
          )}
          <div className="flex shrink-0 justify-between gap-2 border-t p-2">
            <Button variant="quiet" onPress={() => pick([])}>
              Clear
            </Button>
            <Button variant="primary" onPress={() => pick(chosen)}>
              Set {label.toLowerCase()}
            </Button>
          </div>
        </>
      );
    }

    return {
      name,
      label,
      width: 220,
      toText: (record) =>
        entriesOf(record)
          .map((entry) => entry.label)
          .join(", "),
      Display: ({ record }) => (
        <span className="flex min-w-0 gap-1 overflow-hidden in-[dl,form]:flex-wrap in-[form]:py-1">
          {entriesOf(record).map((entry) => (
            <Tag key={entry.id}>{entry.label}</Tag>
          ))}
        </span>
      ),
      Picker,
      ...options,
    };
  };
}
