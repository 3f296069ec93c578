import type { ReactElement } from "react";
import { formatDuration } from "../../../../db/model/duration";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { sendEdits } from "../../data/writes";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { formatMoment } from "../../ui/format";
import { timeKind } from "./time-fields";

const fields = timeKind.fields.filter(({ name }) => name === "minutes");

interface LongTimerProps {
  entry: TimeEntry;
  seconds: number;
  onStopped: () => Promise<void>;
}

/** Stops a timer that may have been forgotten, at the length that the person gives. */
export default function LongTimerDialog({ entry, seconds, onStopped }: LongTimerProps): ReactElement {
  const minutes = Math.round(seconds / 60);
  const stop = async (values: Values): Promise<void> => {
    if (!values.minutes) throw faultAt("minutes", "Enter at least a minute.");
    await sendEdits("time_entry", [{ record: entry, values }]);
    await onStopped();
  };
  return (
    <FormDialog
      title="How long did you work?"
      submitLabel="Stop timer"
      form={useFieldForm(fields, { minutes })}
      onSubmit={stop}
    >
      <p>
        The timer for "{entry.name}" has run for {formatDuration(minutes)}, since {formatMoment(entry.started_at ?? "")}
        .
      </p>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
