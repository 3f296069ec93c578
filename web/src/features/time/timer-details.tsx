import { CircleStop, Trash } from "lucide-react";
import type { ReactElement } from "react";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { useRecord } from "../../data/records";
import { trashRecords } from "../../data/writes";
import { attempt } from "../../kit/action";
import { Properties } from "../../kit/record/properties";
import { Button } from "../../ui/button";
import { placeField, timeKind } from "./time-fields";
import { useStopTimer } from "./timer";

const kind = {
  ...timeKind,
  fields: timeKind.fields.map((field) => (field.name === placeField.name ? placeField : field)),
};

export default function TimerDetails({ entry, onClose }: { entry: TimeEntry; onClose: () => void }): ReactElement {
  const record = useRecord("time_entry", entry.id).data ?? entry;
  const stop = useStopTimer();
  const closeAnd = (work: () => Promise<unknown>) => (): void => {
    onClose();
    void attempt(work);
  };
  return (
    <div className="pt-3">
      <Properties kind={kind} record={record} names={["name", "task_id", "started_at", "is_billable"]} />
      <div className="flex justify-between gap-2 border-t p-3">
        <Button variant="quiet" icon={Trash} onPress={closeAnd(() => trashRecords("time_entry", [record.id]))}>
          Discard timer
        </Button>
        <Button variant="primary" icon={CircleStop} onPress={closeAnd(() => stop(record))}>
          Stop timer
        </Button>
      </div>
    </div>
  );
}
