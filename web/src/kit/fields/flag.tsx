import { fieldOf } from "../../../../db/model/entities";
import { OptionList } from "../../ui/option-list";
import type { FieldKind } from "./field";

/** A yes or no that the server works out, and that lists are filtered by. `words` names the answers on offer. */
export function flag(label: string, words: { true: string; false?: string }): FieldKind {
  const options = Object.entries(words).map(([id, label]) => ({ id, label }));
  const wordFor = (value: unknown): string => options.find(({ id }) => id === String(value))?.label ?? "";
  return (name) => ({
    name,
    label,
    isReadOnly: true,
    toText: (record) => wordFor(fieldOf(record, name)),
    filtering: {
      params: [name],
      Summary: ({ params }) => wordFor(params[name]) || params[name],
      Editor: ({ params, onChange }) => (
        <OptionList
          label={label}
          options={options}
          selected={[params[name] ?? ""]}
          onPick={({ id }) => onChange({ [name]: id })}
        />
      ),
    },
  });
}
