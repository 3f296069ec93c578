import { Pencil } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { can } from "../../../../db/model/permissions";
import { type ProcedureKind, procedureKinds } from "../../../../db/model/procedure-kinds";
import type { Procedure } from "../../../../db/model/procedures";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { Page } from "../../kit/page";
import { History } from "../../kit/record/history";
import { RecordPlaceholder } from "../../kit/record/record-menu";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { procedureKind } from "./procedure-fields";
import { RunTable } from "./run-table";
import { StartForm } from "./start-form";
import { StepMark } from "./step-rail";

const ProcedureDialog = lazy(() => import("./procedure-dialog"));

function Outline({ procedure }: { procedure: Procedure }): ReactElement {
  return (
    <>
      <h2 className="px-5 pt-4 font-semibold">Steps</h2>
      <ol className="flex flex-col gap-3 px-5 py-3">
        {procedure.steps.map(({ title, guidance }, index) => (
          <li key={index} className="flex gap-2">
            <StepMark>{index + 1}</StepMark>
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">{title}</p>
              <p className="whitespace-pre-line text-muted text-xs">{guidance}</p>
            </div>
          </li>
        ))}
      </ol>
      <History kind={procedureKind} record={procedure} />
    </>
  );
}

/** Where a procedure is started, resumed and edited. */
export function Wizard({ kind }: { kind: ProcedureKind }): ReactElement {
  const loaded = useAllRecords("procedure");
  const procedure = loaded.data?.find((one) => one.kind === kind);
  const edit = can(useMe(), "update", "procedure") && procedure && (
    <Button icon={Pencil} onPress={() => openDialog(<ProcedureDialog procedure={procedure} />)}>
      Edit steps
    </Button>
  );
  return (
    <Page title={`${procedureKinds[kind]} Wizard`} actions={edit}>
      <div className="flex min-h-0 grow basis-0 max-xl:flex-col max-xl:overflow-y-auto">
        <div className="flex min-w-0 flex-col max-xl:shrink-0 xl:grow">
          <div className="flex flex-col gap-3 border-b p-4">
            <p className="min-h-5 whitespace-pre-line text-muted wrap-anywhere">{procedure?.description}</p>
            <StartForm kind={kind} />
          </div>
          <section aria-label="Runs" className="flex grow basis-80 flex-col overflow-hidden">
            <RunTable kind={kind} />
          </section>
        </div>
        <section
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
          tabIndex={0}
          aria-label="The procedure"
          className="relative shrink-0 -outline-offset-2 max-xl:border-t xl:w-80 xl:overflow-y-auto xl:border-l"
        >
          {procedure ? <Outline procedure={procedure} /> : <RecordPlaceholder entity="procedure" loaded={loaded} />}
        </section>
      </div>
    </Page>
  );
}
