import { CircleAlert, CircleCheck, LoaderCircle, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Import } from "../../../../db/model/import/shapes";
import { importTargets, isUnderWay } from "../../../../db/model/import/vocabulary";
import { WhenLoaded } from "../../kit/action";
import { buttonClass } from "../../ui/button";
import { formatMoment } from "../../ui/format";
import { ProgressBar } from "../../ui/marks";
import { useImport } from "./imports-api";
import { alsoCreatedText, countsText, Problems } from "./parts";
import { guides } from "./targets";
import { UndoButton } from "./undo-button";

const working = <LoaderCircle className="animate-spin text-accent" />;
const marks = {
  previewed: working,
  running: working,
  undoing: working,
  done: <CircleCheck className="text-success" />,
  failed: <CircleAlert className="text-danger" />,
  undone: <Undo2 className="text-muted" />,
};

function titleOf({ status, target }: Import): string {
  const things = importTargets[target];
  if (status === "done") return `${things} imported`;
  if (status === "failed") return "The import has stopped";
  if (status === "undone") return "The import is undone";
  return status === "undoing" ? "Undoing the import…" : `Importing ${things.toLowerCase()}…`;
}

function adviceOf(found: Import): string {
  if (isUnderWay(found)) return "It goes on if you leave this page.";
  if (found.status === "failed") return "What it has stored stays. Import the file again to go on, or undo it.";
  if (found.status === "undone") return found.spared ? "Those that were kept have been edited or used since." : "";
  const also = alsoCreatedText(found);
  return also && `Also added ${also}.`;
}

function Outcome({ found }: { found: Import }): ReactElement {
  const { status, target, file_name, user_name, created_at, progress, error } = found;
  const { list, next } = guides[target];
  const isDone = status === "done";
  return (
    <>
      <section aria-label="Result" className="flex flex-col gap-3 border-b p-4">
        <header>
          <h2 className="flex items-center gap-2 font-semibold text-section">
            {marks[status]}
            {titleOf(found)}
          </h2>
          <p className="mt-1 text-muted text-xs wrap-anywhere">
            {[file_name, user_name, formatMoment(created_at)].filter(Boolean).join(" · ")}
          </p>
        </header>
        {isUnderWay(found) && (
          <div role="progressbar" aria-label="Progress" aria-valuenow={progress} className="flex">
            <ProgressBar percent={progress} />
          </div>
        )}
        <p role="status">
          {(progress > 0 || !isUnderWay(found)) && <span className="font-medium">{countsText(found)}. </span>}
          {adviceOf(found)}
        </p>
        {error && <p className="text-danger">{error}</p>}
        <div className="flex flex-wrap gap-2 *:px-2.5">
          {(isDone || status === "failed") && (
            <Link to={`${list}?sort=-created_at`} className={buttonClass("primary")}>
              Show {importTargets[target].toLowerCase()}
            </Link>
          )}
          <Link to={`/import?target=${target}`} className={buttonClass()}>
            Import another file
          </Link>
          <UndoButton of={found} />
        </div>
        {isDone && next && (
          <p className="max-w-2xl text-muted">
            {next.text}{" "}
            <Link to={next.to} className="link underline">
              {next.label}
            </Link>
          </p>
        )}
      </section>
      <Problems of={found} note="Correct these rows and import the file again. That doubles nothing." />
    </>
  );
}

export function Result({ id }: { id: string }): ReactNode {
  return (
    <WhenLoaded query={useImport(id)} what="the import">
      {(found) => <Outcome found={found} />}
    </WhenLoaded>
  );
}
