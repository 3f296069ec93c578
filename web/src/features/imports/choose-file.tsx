import { Download, FileUp } from "lucide-react";
import type { ReactElement } from "react";
import { FileTrigger } from "react-aria-components";
import { type ImportTarget, importLimits, importTargets } from "../../../../db/model/import/vocabulary";
import { Button } from "../../ui/button";
import { formatCount, formatSize } from "../../ui/format";
import { guides } from "./targets";

const extensions = [".csv", ".tsv", ".txt", ".xlsx", ".json"];

export function FileButton({
  label,
  isMain,
  onChoose,
}: {
  label: string;
  isMain?: boolean;
  onChoose: (file: File) => void;
}): ReactElement {
  return (
    <FileTrigger acceptedFileTypes={extensions} onSelect={(files) => files?.[0] && onChoose(files[0])}>
      <Button variant={isMain ? "primary" : "secondary"}>{label}</Button>
    </FileTrigger>
  );
}

function Guide({ target }: { target: ImportTarget }): ReactElement {
  const { text, exports = {}, template } = guides[target];
  return (
    <div className="flex flex-col items-start gap-3">
      <p>{text}</p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 empty:hidden">
        {Object.entries(exports).map(([tool, steps]) => (
          <div key={tool} className="contents">
            <dt className="font-medium">{tool}</dt>
            <dd className="text-muted">{steps}</dd>
          </div>
        ))}
      </dl>
      <a
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${template.join(",")}\r\n`)}`}
        download={`${importTargets[target].toLowerCase()}.csv`}
        className="link flex items-center gap-1.5"
      >
        <Download />
        Download a template
      </a>
    </div>
  );
}

interface ChooseFileProps {
  target: ImportTarget | undefined;
  /** One that came before the target was chosen. */
  file: File | undefined;
  onTarget: (target: ImportTarget) => void;
  onFile: (file: File) => void;
}

export function ChooseFile({ target, file, onTarget, onFile }: ChooseFileProps): ReactElement {
  return (
    <div className="flex max-w-5xl flex-col gap-5 p-4">
      <fieldset>
        <legend className="mb-2 font-semibold text-section">What do you want to import?</legend>
        <div className="grid grid-cols-2 gap-2 md:grid-cols-3">
          {(Object.keys(guides) as ImportTarget[]).map((name) => {
            const { icon: Icon, from } = guides[name];
            return (
              <label
                key={name}
                className="relative flex min-w-0 gap-2.5 rounded-lg border p-3 outline-accent hover:border-edge has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:outline-2"
              >
                <input
                  type="radio"
                  name="target"
                  checked={name === target}
                  onChange={() => onTarget(name)}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
                <Icon className="mt-0.5 text-accent" />
                <span className="min-w-0">
                  <span className="block font-medium">{importTargets[name]}</span>
                  <span className="block text-muted text-xs max-md:hidden">{from}</span>
                </span>
              </label>
            );
          })}
        </div>
      </fieldset>
      <div className={`grid gap-x-6 gap-y-4 ${target ? "md:grid-cols-2" : ""}`}>
        <div className="flex min-h-44 flex-col items-center justify-center gap-1 rounded-lg border border-edge border-dashed p-4 text-center group-data-drop-target:border-accent group-data-drop-target:bg-accent-soft">
          <FileUp className="mb-1 size-5 text-accent" />
          <p role="status" className="max-w-full font-medium wrap-anywhere">
            {file ? `Now choose above what ${file.name} holds` : "Drop a file here"}
          </p>
          <p className="mb-2 text-muted text-xs">
            CSV, TSV, XLSX or Trello's JSON, up to {formatCount(importLimits.rows)} rows or{" "}
            {formatSize(importLimits.bytes)}.
            <br />
            You see a preview before anything is stored.
          </p>
          <FileButton label="Choose a file" isMain onChoose={onFile} />
        </div>
        {target && <Guide target={target} />}
      </div>
    </div>
  );
}
