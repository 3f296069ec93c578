import { Upload } from "lucide-react";
import { type ReactElement, useState } from "react";
import { FileTrigger } from "react-aria-components";
import type { DaySpan } from "../../../../db/model/calendar";
import type { FileFigures } from "../../../../db/model/report-documents";
import { reportLimits } from "../../../../db/model/report-vocabulary";
import { channels, type Vocabulary } from "../../../../db/model/vocabulary";
import { ApiError, apiBase, apiFetch, messageOf, type Params, withParams } from "../../data/http";
import { Button } from "../../ui/button";

const answers: Partial<Record<string, Vocabulary>> = {
  channel: channels,
  date_order: { dmy: "The day", mdy: "The month" },
};

type Outcome =
  { notes: string[]; name: string } | { problem: string; choices: { label: string; choose: () => void }[] };

/** Reads a file of figures, and asks what the file leaves open. */
export function FigureFile({
  span,
  onRead,
}: {
  span: DaySpan;
  onRead: (networks: FileFigures["networks"]) => void;
}): ReactElement {
  const [outcome, setOutcome] = useState<Outcome>();
  const [isReading, setReading] = useState(false);
  const read = async (file: File, params: Params): Promise<void> => {
    setReading(true);
    try {
      if (file.size > reportLimits.fileBytes)
        throw new Error(`The file can be at most ${reportLimits.fileBytes / 1e6} MB.`);
      const url = apiBase + withParams("/reports/read-figures", { ...span, ...params });
      const { networks, notes }: FileFigures = await (await apiFetch(url, { method: "POST", body: file })).json();
      onRead(networks);
      setOutcome({ notes, name: file.name });
    } catch (error) {
      const [asked = ""] = Object.keys((error instanceof ApiError && error.problem.fields) || {});
      const choices = Object.entries(answers[asked] ?? {}).map(([value, label]) => ({
        label,
        choose: () => void read(file, { ...params, [asked]: value }),
      }));
      setOutcome({ problem: messageOf(error), choices });
    }
    setReading(false);
  };
  return (
    <div className="flex flex-col items-start gap-2 rounded-lg bg-subtle p-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <FileTrigger
          acceptedFileTypes={[".csv", ".tsv", ".txt", ".xlsx"]}
          onSelect={(files) => files?.[0] && read(files[0], {})}
        >
          <Button icon={Upload} isPending={isReading}>
            Read a file
          </Button>
        </FileTrigger>
        <p className="text-muted">CSV or XLSX, with a row for each network or for each day.</p>
      </div>
      {outcome && "notes" in outcome && (
        <div role="status" className="wrap-anywhere">
          <p className="font-medium">Read {outcome.name}. Check the figures before you save them.</p>
          <ul className="list-disc pl-5 text-muted empty:hidden">
            {outcome.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      {outcome && "problem" in outcome && (
        <>
          <p role="alert" className={outcome.choices.length ? "font-medium" : "text-danger wrap-anywhere"}>
            {outcome.problem}
          </p>
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {outcome.choices.map(({ label, choose }) => (
              <Button key={label} onPress={choose}>
                {label}
              </Button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
