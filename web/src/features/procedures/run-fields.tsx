import type { HistoryEvent } from "../../../../db/model/history";
import { procedureKinds } from "../../../../db/model/procedure-kinds";
import type { ProcedureRun } from "../../../../db/model/procedures";
import { procedureRunStatuses } from "../../../../db/model/vocabulary";
import { choice, defineRecord, moment, type RecordKind, relation, shown, text } from "../../kit/fields";
import { ProgressBar } from "../../ui/marks";

function describeEvent({ action, changes: { next_step, finished_count } }: HistoryEvent): string | undefined {
  if (!action.startsWith("step_")) return undefined;
  const [title, number] =
    action === "step_reopened" ? [next_step?.to, finished_count?.from] : [next_step?.from, finished_count?.to];
  return `${action.slice("step_".length)} ${title ? `“${title}”` : `step ${number}`}`;
}

export const runKind: RecordKind<"procedure_run"> = {
  ...defineRecord("procedure_run", {
    name: text("Name", { isRequired: true, isSortable: true }),
    kind: choice("Procedure", procedureKinds, { isReadOnly: true, width: 170 }),
    status: choice("Status", procedureRunStatuses, { isReadOnly: true, width: 120 }),
    client_id: relation("Client", "client", { isRequired: true, isReadOnly: true, width: 160 }),
    owner_id: relation("Owner", "member", { noneLabel: "Unassigned", width: 140 }),
    next_step: shown<ProcedureRun>("Next step", ({ next_step }) => next_step ?? "", { width: 150 }),
    finished_count: shown<ProcedureRun>("Progress", (run) => `${run.finished_count} of ${run.step_count}`, {
      width: 110,
      Display: ({ record }) => {
        const { finished_count, step_count } = record as ProcedureRun;
        return <ProgressBar percent={Math.round((100 * finished_count) / step_count)} />;
      },
    }),
    created_at: moment("Started", { isSortable: true, width: 110 }),
  }),
  describeEvent,
};
