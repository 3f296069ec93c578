import { type ReactElement, useState } from "react";
import type { Activity } from "../../../../db/model/activities";
import { toggledIn } from "../../../../db/model/values";
import type { FieldKind, PickerProps } from "../../kit/fields/field";
import { RecordNames, RecordOptions } from "../../kit/fields/relation";
import { Button } from "../../ui/button";
import { counted } from "../../ui/format";
import { useKeepOnLeave } from "../../ui/popover";

function idsIn({ attendee_ids = [] }: Partial<Activity>): string[] {
  return attendee_ids;
}

function Picker({ record, onPick }: PickerProps): ReactElement {
  const [first] = useState(idsIn(record));
  const [ids, setIds] = useState(first);
  const pick = (): void => onPick({ attendee_ids: ids });
  useKeepOnLeave(ids !== first, pick);
  return (
    <>
      <RecordOptions entity="member" isMultiple selected={ids} onPick={({ id }) => setIds(toggledIn(ids, id))} />
      <div className="flex justify-between border-t p-2">
        <Button variant="quiet" onPress={() => onPick({ attendee_ids: [] })}>
          Clear
        </Button>
        <Button variant="primary" onPress={pick}>
          Set attendees
        </Button>
      </div>
    </>
  );
}

/** Only the server's answer has the names; a form or an unsaved edit has just the ids. */
function toText(record: Partial<Activity>): string {
  const { length } = idsIn(record);
  if (!length) return "";
  return record.attendee_names?.length === length ? record.attendee_names.join(", ") : counted(length, "attendee");
}

export const attendees: FieldKind = (name) => ({
  name,
  label: "Attendees",
  noneLabel: "Nobody else",
  toText,
  Display: ({ record }) => (
    <span className="truncate in-[dl]:whitespace-normal">
      <RecordNames entity="member" ids={idsIn(record)} />
    </span>
  ),
  Picker,
});
