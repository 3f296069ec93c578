// What the preview, the result and the list of imports have in common.
import { type ReactElement, type ReactNode, useState } from "react";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { Import, ImportSummary, RowProblem } from "../../../../db/model/import/shapes";
import { Button } from "../../ui/button";
import { counted, formatCount } from "../../ui/format";

export function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="border-b last:border-b-0">
      <header className="flex flex-wrap items-baseline gap-x-2 px-4 pt-4 pb-2">
        <h2 className="font-semibold text-section">{title}</h2>
        {note && <p className="text-muted text-xs">{note}</p>}
      </header>
      {children}
    </section>
  );
}

export function countsText(summary: ImportSummary): string {
  const { status, created, updated, skipped, removed, reverted, spared } = summary;
  const counts =
    status === "undone" || status === "undoing"
      ? { removed, "changed back": reverted, kept: spared }
      : { new: created, updated, skipped };
  const said = Object.entries(counts).flatMap(([word, count]) => (count ? `${formatCount(count)} ${word}` : []));
  return said.join(", ") || "Nothing changed";
}

/** "3 companies and 1 project", or nothing. */
export function alsoCreatedText({ also_created }: ImportSummary): string {
  const said = Object.entries(also_created).map(([entity, count]) => {
    const { label, plural } = entities[entity as EntityName];
    return counted(count, label, plural);
  });
  return new Intl.ListFormat("en").format(said);
}

const shownAtFirst = 6;

export function RowNotes({ notes }: { notes: RowProblem[] }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const byRow = [...Map.groupBy(notes, ({ row }) => row)];
  return (
    <div className="px-4 pb-4">
      <ul className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1">
        {byRow.slice(0, isWhole ? undefined : shownAtFirst).map(([row, own]) => (
          <li key={row} className="col-span-2 grid grid-cols-subgrid">
            <span className="text-muted tabular-nums">Row {row}</span>
            <span className="whitespace-pre-line wrap-anywhere">{own.map(({ message }) => message).join("\n")}</span>
          </li>
        ))}
      </ul>
      {!isWhole && byRow.length > shownAtFirst && (
        <Button className="mt-2" onPress={() => setWhole(true)}>
          Show all {formatCount(byRow.length)} rows
        </Button>
      )}
    </div>
  );
}

export function Problems({ of: { problems, problem_count }, note }: { of: Import; note: string }): ReactNode {
  const cut = problems.length < problem_count ? ` The first ${formatCount(problems.length)} are listed.` : "";
  return (
    problem_count > 0 && (
      <Part title={counted(problem_count, "problem")} note={note + cut}>
        <RowNotes notes={problems} />
      </Part>
    )
  );
}
