// The steps of a run, and what finishing each of them takes.
import { z } from "zod";
import { NewActivity } from "./activities";
import { brandInput } from "./brand";
import { ClientPatch, Onboarding } from "./clients";
import { NewContact } from "./contacts";
import { ContentPlanPatch } from "./content-plans";
import { entityNames } from "./entities";
import { day, id, moment, name, storedId, text } from "./fields";
import { givenGoals } from "./goals";
import { limits } from "./limits";
import { PostPatch } from "./posts";
import { procedureLimits, type StepAction } from "./procedure-kinds";
import { ProcedureStep } from "./procedures";
import { NewReport, ReportPatch } from "./reports";
import { ProjectFromTemplate } from "./templates";

export const StepOutcome = z.object({ entity: z.enum(entityNames), id: storedId, name: z.string() });
export type StepOutcome = z.infer<typeof StepOutcome>;

const entries = z.record(z.string().max(100), z.unknown());

export const RunStep = ProcedureStep.extend({
  number: z.int().describe("From 1."),
  checked: z.array(z.int()).describe("The ticked places of its checklist, from 0."),
  notes: z.string(),
  entries: entries.describe("Its form so far, unchecked. Once it is finished, the input that finished it."),
  outcomes: z.array(StepOutcome).describe("The records that it made or changed, as they were named then."),
  is_skipped: z.boolean(),
  finished_at: moment.nullable(),
  finished_by: storedId.nullable(),
  finished_by_name: z.string().nullable(),
}).meta({ id: "RunStep" });
export type RunStep = z.infer<typeof RunStep>;

export const RunSteps = z.object({ items: z.array(RunStep) });
export type RunSteps = z.infer<typeof RunSteps>;

export const StepNumber = z.strictObject({ number: z.int().min(1).max(procedureLimits.steps) });

const places = z.array(z.int().min(0)).max(procedureLimits.checks).optional();

const plainValue = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const formValue = z.union(
  [plainValue, z.array(z.union([plainValue, z.record(z.string(), plainValue)])).max(limits.pageSize)],
  {
    error: "Give a plain value, or a list of values or of flat objects.",
  },
);

export const StepProgress = StepNumber.extend({
  entries: z.record(z.string().max(100), formValue).optional().describe("Only the entries sent change."),
  notes: text(procedureLimits.notesLength).optional(),
  check: places,
  uncheck: places,
});
export type StepProgress = z.infer<typeof StepProgress>;

export const StepFinish = StepNumber.extend({
  input: entries.default({}).describe("What the step's action takes."),
});
export type StepFinish = z.infer<typeof StepFinish>;

export const noInput = z.strictObject({});

export const stepInputs = {
  client: ClientPatch.pick({ name: true, owner_id: true, email: true, phone: true, website: true, time_zone: true }),
  contacts: z.strictObject({
    contacts: z
      .array(NewContact.pick({ name: true, job_title: true, email: true, phone: true }))
      .min(1, "Add a contact, or skip this step.")
      .max(procedureLimits.contacts),
  }),
  package: Onboarding.pick({ package_id: true, start_date: true }),
  brand: z.strictObject(brandInput).partial(),
  kickoff: NewActivity.pick({
    name: true,
    date: true,
    starts_at: true,
    ends_at: true,
    location: true,
    owner_id: true,
    attendee_ids: true,
    notes: true,
  }),
  onboard: Onboarding,
  goals: z.strictObject({ goals: givenGoals.min(1, "Set at least one goal.") }),
  content_plan: ContentPlanPatch.pick({
    name: true,
    owner_id: true,
    start_date: true,
    end_date: true,
    description: true,
  }).extend({ plan_id: id.optional() }),
  rhythm: z.strictObject({ template_id: id }),
  idea: PostPatch.pick({
    theme: true,
    notes: true,
    channel: true,
    format: true,
    publish_at: true,
    plan_id: true,
  }).extend({ post_id: id.optional() }),
  write: noInput,
  request_approval: noInput,
  approval: z.strictObject({ is_approved_elsewhere: z.boolean().optional() }),
  project: ProjectFromTemplate.pick({ owner_id: true, start_date: true, assign_by_load: true }).extend({
    name,
    template_id: id.nullish(),
  }),
  launch_checklist: z.strictObject({ template_id: id, due_date: day.optional(), owner_id: id.nullish() }),
  launch: z.strictObject({ despite_open_items: z.boolean().optional() }),
  report: NewReport.pick({ month: true, template_id: true }),
  results: ReportPatch.pick({ networks: true }),
  commentary: ReportPatch.pick({ commentary: true, next_steps: true }),
} as const satisfies Record<StepAction, z.ZodType>;

export type StepInputs = { [Action in StepAction]: z.output<(typeof stepInputs)[Action]> };
