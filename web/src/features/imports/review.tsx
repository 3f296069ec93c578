import clsx from "clsx";
import { ChevronDown, Columns3, FileSpreadsheet, FileX } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { ImportAnswer } from "../../../../db/model/import/shapes";
import { type ImportTarget, importTargets } from "../../../../db/model/import/vocabulary";
import { none } from "../../data/groups";
import { isPassing, messageOf, type Params } from "../../data/http";
import { ActionButton } from "../../kit/action";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordNames, RecordOptions } from "../../kit/fields/relation";
import { Button } from "../../ui/button";
import { counted, formatCount, formatSize } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { Select } from "../../ui/select";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { FileButton } from "./choose-file";
import { Columns } from "./columns";
import { type Choices, type Refusal, startImport, usePreview } from "./imports-api";
import { alsoCreatedText, countsText, Part, Problems, RowNotes } from "./parts";
import { Preview } from "./preview";
import { Question, Spellings } from "./spelling";
import { guides } from "./targets";

function ProjectChoice({ id = none, onPick }: { id?: string; onPick: (id?: string) => void }): ReactElement {
  const noneLabel = "As the file names it";
  return (
    <Labelled label="Project">
      {(control) => (
        <PickerButton
          {...control}
          label="Project"
          className="input flex items-center justify-between gap-1 text-left"
          picker={(close) => (
            <RecordOptions
              entity="project"
              noneLabel={noneLabel}
              selected={[id]}
              onPick={(option) => {
                onPick(option.id === none ? undefined : option.id);
                close();
              }}
            />
          )}
        >
          <span className="truncate">
            <RecordNames entity="project" ids={[id]} noneLabel={noneLabel} />
          </span>
          <ChevronDown className="text-muted" />
        </PickerButton>
      )}
    </Labelled>
  );
}

function Outlook({ answer }: { answer: ImportAnswer }): ReactElement {
  const { left_out, row_count, rows = [] } = answer;
  const shown = rows.length < row_count ? `The first ${rows.length} of ${formatCount(row_count)} rows` : "Each row";
  return (
    <>
      <Problems of={answer} note="You can import all the same, or correct the file and choose it again." />
      {left_out.length > 0 && (
        <Part title="Left out" note="These look like titles, totals or footers.">
          <RowNotes notes={left_out.map(({ row, text }) => ({ row, message: text }))} />
        </Part>
      )}
      <Part title="Preview" note={`${shown}, as Revel would store ${rows.length < row_count ? "them" : "it"}.`}>
        <Preview answer={answer} />
      </Part>
    </>
  );
}

function Refused({
  refusal,
  onAnswer,
}: {
  refusal: Refusal;
  onAnswer: (choices: Partial<Choices>) => void;
}): ReactElement {
  if (refusal.question) return <Question question={refusal.question} onAnswer={onAnswer} />;
  const label = refusal.target_fields.find(({ name }) => name === refusal.missing_field)?.label;
  return (
    <EmptyState
      icon={Columns3}
      title={`Which column is "${label}"?`}
      text="Choose that field beside one of the file's columns. If there is none, check what the file is imported as."
    />
  );
}

interface ReviewProps {
  file: File;
  target: ImportTarget;
  projectId: string | undefined;
  onParams: (params: Params) => void;
  /** Without one, the person has given up. */
  onFile: (file?: File) => void;
  onStarted: (id: string) => void;
}

/** Shows what importing the file would do, and lets the person change how it is read. */
export function Review({ file, target, projectId, onParams, onFile, onStarted }: ReviewProps): ReactElement {
  const [choices, setChoices] = useState<Choices>({ mapping: {} });
  const change = (changed: Partial<Choices>): void => setChoices({ ...choices, ...changed });
  const upload = { ...choices, file, target, project_id: target === "tasks" ? projectId : undefined };
  const { data, error, isFetching, refetch } = usePreview(upload);
  const answer = data && "id" in data ? data : undefined;
  const count = answer ? answer.created + answer.updated : 0;
  const also = answer && alsoCreatedText(answer);
  const plural = importTargets[target].toLowerCase();

  const failure = isPassing(error) ? (
    <ErrorState title="Failed to read the file" error={error as Error} onRetry={refetch} />
  ) : (
    <EmptyState icon={FileX} title="This file cannot be imported" text={messageOf(error)} />
  );
  return (
    <div className="flex min-h-0 grow basis-0 flex-col">
      <div className="flex items-center gap-2 border-b px-4 py-1.5">
        <FileSpreadsheet className="text-muted" />
        <span className="truncate font-medium">{file.name}</span>
        <span className="grow whitespace-nowrap text-muted text-xs">{formatSize(file.size)}</span>
        <FileButton label="Change file" onChoose={onFile} />
      </div>
      <div className="relative min-h-0 grow basis-0 overflow-y-auto max-lg:flex max-lg:flex-col lg:grid lg:grid-cols-[25rem_minmax(0,1fr)] lg:grid-rows-1">
        <div className="max-lg:border-b lg:overflow-y-auto lg:border-r">
          <div className="grid grid-cols-2 gap-3 border-b p-4">
            <Select
              label="Import as"
              value={target}
              onChange={(picked) => onParams({ target: picked })}
              options={Object.fromEntries(
                Object.keys(guides).map((name) => [name, importTargets[name as ImportTarget]]),
              )}
            />
            {target === "tasks" && <ProjectChoice id={projectId} onPick={(project_id) => onParams({ project_id })} />}
            {data && <Spellings layout={data} choices={choices} onChange={change} />}
          </div>
          {data && (
            <Part title="Columns" note="Change any that Revel has guessed wrongly.">
              <Columns layout={data} mapping={choices.mapping} onChange={(mapping) => change({ mapping })} />
            </Part>
          )}
        </div>
        <div
          aria-busy={isFetching}
          className={clsx(
            "flex flex-col lg:overflow-y-auto",
            data && isFetching && "opacity-50",
            !answer && "max-lg:order-first max-lg:border-b",
          )}
        >
          {!data && (error ? failure : <SkeletonRows />)}
          {data && ("id" in data ? <Outlook answer={data} /> : <Refused refusal={data} onAnswer={change} />)}
        </div>
      </div>
      <footer className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-2">
        <p role="status" className="grow">
          {isFetching && "Reading the file…"}
          {!isFetching && data && !answer && "Revel has a question about this file."}
          {!isFetching && answer && (
            <>
              <span className="font-medium">{countsText(answer)}.</span>
              {also && ` Also adds ${also}.`}
              {answer.problem_count > 0 && (
                <span className="text-warning"> {counted(answer.problem_count, "problem")}.</span>
              )}
              {!count && !answer.problem_count && " All of this is in Revel already."}
            </>
          )}
        </p>
        <Button onPress={() => onFile()}>Cancel</Button>
        <ActionButton
          variant="primary"
          isDisabled={isFetching || !count}
          action={async () => onStarted((await startImport(upload)).id)}
        >
          Import {count ? counted(count, guides[target].noun, plural) : plural}
        </ActionButton>
      </footer>
    </div>
  );
}
