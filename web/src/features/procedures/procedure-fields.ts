import type { Procedure, ProcedureStep } from "../../../../db/model/procedures";
import { defineRecord, longText, shown } from "../../kit/fields";

function stepText({ title, guidance, checklist }: ProcedureStep, index: number): string {
  return [`${index + 1}. ${title}`, guidance, ...checklist.map((check) => `☐ ${check}`)].filter(Boolean).join("\n");
}

export const procedureKind = defineRecord("procedure", {
  description: longText("Description"),
  steps: shown<Procedure>("Steps", ({ steps }) => steps.map(stepText).join("\n\n"), { isLong: true }),
});
