import { z } from "zod";
import { BaseRecord, choice, id, line, longText, moment, name, storedId, text } from "./fields";
import { procedureKinds, procedureLimits, type StepAction, stepActions } from "./procedure-kinds";
import { procedureRunStatuses } from "./vocabulary";

const stepAction = z.enum(Object.keys(stepActions) as [StepAction, ...StepAction[]]);

export const ProcedureStep = z.object({
  title: z.string(),
  guidance: z.string(),
  checklist: z.array(z.string()),
  action: stepAction.nullable().describe("The work that finishing it does. Null for a step that is only ticked off."),
});
export type ProcedureStep = z.infer<typeof ProcedureStep>;

export const Procedure = BaseRecord.extend({
  kind: choice(procedureKinds),
  description: z.string(),
  steps: z.array(ProcedureStep),
}).meta({ id: "Procedure" });
export type Procedure = z.infer<typeof Procedure>;

const GivenStep = z.strictObject({
  title: line(200).min(1, "Give the step a title."),
  guidance: text(procedureLimits.guidanceLength).default(""),
  checklist: z
    .array(line(procedureLimits.checkLength))
    .max(procedureLimits.checks)
    .overwrite((checks) => [...new Set(checks)].filter(Boolean))
    .default([]),
  action: stepAction.nullable().default(null),
});

export const ProcedurePatch = z
  .strictObject({
    description: longText,
    steps: z
      .array(GivenStep)
      .max(procedureLimits.steps)
      .describe("Replaced as a whole. The steps with an action stay, in their order."),
  })
  .partial();

export const ProcedureRun = BaseRecord.extend({
  kind: choice(procedureKinds),
  client_id: storedId,
  client_name: z.string(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  status: choice(procedureRunStatuses),
  step_count: z.int(),
  finished_count: z.int().describe("Steps are finished in their order, so the next one is this plus one."),
  next_step: z.string().nullable().describe("Its title."),
  completed_at: moment.nullable(),
}).meta({ id: "ProcedureRun" });
export type ProcedureRun = z.infer<typeof ProcedureRun>;

export const ProcedureRunPatch = z.strictObject({ name, owner_id: id.nullable() }).partial();

export const NewProcedureRun = ProcedureRunPatch.extend({
  id: id.optional().describe("Sending the same id again gives the same run."),
  kind: choice(procedureKinds),
  client_id: id.optional(),
  client_name: name.optional().describe("For onboarding, in place of `client_id`: makes the client too."),
});
export type NewProcedureRun = z.infer<typeof NewProcedureRun>;
