import { Trash, X } from "lucide-react";
import type { ReactElement } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { trashRecords } from "../../data/writes";
import { Button, buttonClass } from "../../ui/button";
import { formatCount } from "../../ui/format";
import { setValues } from "../editing/save";
import { fieldsOf, isEditable, type RecordKind } from "../fields/field";
import { PickerButton } from "../fields/picker-button";
import type { Selection } from "./use-selection";

interface BulkBarProps {
  kind: RecordKind;
  /** The fields that can be set on many records at once. */
  names: readonly string[];
  selection: Selection<BaseRecord>;
}

export function BulkBar({ kind, names, selection }: BulkBarProps): ReactElement {
  const me = useMe();
  const { records } = selection;
  const fields = can(me, "update", kind.entity) ? fieldsOf(kind, me, names).filter(isEditable) : [];
  return (
    <section
      aria-label="Change the selected records"
      className="flex shrink-0 animate-appear items-center gap-1 overflow-x-auto border-t bg-subtle px-2 py-1.5"
    >
      <Button variant="quiet" icon={X} aria-label="Clear selection" onPress={() => selection.setAll(false)} />
      <span role="status" className="mr-2 shrink-0 font-medium">
        {formatCount(records.length)} selected
      </span>
      {fields.map(({ name, label, Picker }) => (
        <PickerButton
          key={name}
          label={label}
          className={`${buttonClass()} px-2.5`}
          picker={(close) =>
            Picker && (
              <Picker
                record={{}}
                onPick={(values) => {
                  close();
                  void setValues(kind, records, values);
                }}
              />
            )
          }
        >
          Set {label.toLowerCase()}
        </PickerButton>
      ))}
      {records.every((record) => can(me, "delete", kind.entity, record)) && (
        <Button
          icon={Trash}
          className="text-danger"
          onPress={() =>
            trashRecords(
              kind.entity,
              records.map(({ id }) => id),
            )
          }
        >
          Delete
        </Button>
      )}
    </section>
  );
}
