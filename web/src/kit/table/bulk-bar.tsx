import { LoaderCircle, Trash, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { entities } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { limits } from "../../../../db/model/limits";
import { can, may } from "../../../../db/model/permissions";
import { changeMatching, useMatchCount } from "../../data/matching";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { trashRecords } from "../../data/writes";
import { Button, buttonClass } from "../../ui/button";
import { formatCount } from "../../ui/format";
import type { Collection } from "../collection/use-collection";
import { setValues } from "../editing/save";
import { type Field, fieldsOf, isEditable } from "../fields/field";
import { PickerButton } from "../fields/picker-button";
import type { Selection } from "./use-selection";

interface BulkBarProps {
  of: Collection;
  /** The fields that can be set on many records at once. */
  names: readonly string[];
  selection: Selection<BaseRecord>;
  /** How many records match, as far as they were counted. */
  total: { count: number; isCapped: boolean };
  children?: ReactNode;
}

function SetButton({
  field: { label, Picker },
  onPick,
}: {
  field: Field;
  onPick: (values: Values) => void;
}): ReactElement {
  return (
    <PickerButton
      label={label}
      className={`${buttonClass()} px-2.5`}
      picker={(close) =>
        Picker && (
          <Picker
            record={{}}
            onPick={(values) => {
              close();
              onPick(values);
            }}
          />
        )
      }
    >
      Set {label.toLowerCase()}
    </PickerButton>
  );
}

export function BulkBar({ of: { kind, params }, names, selection, total, children }: BulkBarProps): ReactElement {
  const me = useMe();
  const { entity } = kind;
  const { records, isEverything } = selection;
  const exact = useMatchCount(entity, params, isEverything && total.isCapped).data;
  const count = isEverything ? (total.isCapped ? exact : total.count) : records.length;
  const isTooMany = isEverything && count !== undefined && count > limits.bulkByFilter;
  const [isWorking, setWorking] = useState(false);

  const changeAll = async (values?: Values): Promise<void> => {
    setWorking(true);
    if (count && (await changeMatching({ entity, params, count }, values))) selection.setAll(false);
    setWorking(false);
  };
  const settable = (field: Field): BaseRecord[] => records.filter((record) => !field.isLocked?.(record));
  const set = (field: Field, values: Values): Promise<void> =>
    isEverything ? changeAll(values) : setValues(kind, settable(field), values);
  const remove = (): Promise<unknown> =>
    isEverything
      ? changeAll()
      : trashRecords(
          entity,
          records.map(({ id }) => id),
        );

  const fields = fieldsOf(kind, me, names).filter(
    (field) => can(me, "update", entity) && isEditable(field) && (isEverything || settable(field).length > 0),
  );
  const canDelete =
    records.every((record) => can(me, "delete", entity, record) && !kind.isPermanent?.(record)) &&
    (!isEverything || may(me, "others.delete"));
  return (
    <section
      aria-label="Change the selected records"
      className="flex shrink-0 animate-appear items-center gap-1 overflow-x-auto border-t bg-subtle px-2 py-1.5"
    >
      <Button variant="quiet" icon={X} aria-label="Clear selection" onPress={() => selection.setAll(false)} />
      <span role="status" className="mr-2 flex shrink-0 items-center gap-2 font-medium">
        {isEverything && "All "}
        {count === undefined ? formatCount(total.count, true) : formatCount(count)} selected
        {isTooMany && `. Filter down to ${formatCount(limits.bulkByFilter)} ${entities[entity].plural} to change them.`}
        {isWorking && <LoaderCircle role="img" aria-label="Saving" className="animate-spin" />}
      </span>
      {!isEverything && (total.isCapped || records.length < total.count) && (
        <Button variant="quiet" className="!text-accent mr-2" onPress={selection.selectEverything}>
          Select all {formatCount(total.count, total.isCapped)} that match
        </Button>
      )}
      <fieldset disabled={isWorking || isTooMany || !count} className="flex gap-1">
        {fields.map((field) => (
          <SetButton key={field.name} field={field} onPick={(values) => set(field, values)} />
        ))}
        {children}
        {canDelete && (
          <Button icon={Trash} className="text-danger" onPress={remove}>
            Delete
          </Button>
        )}
      </fieldset>
    </section>
  );
}
