// What the steps that do work have in common.
import { type EntityName, entities } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import { canSee } from "../../../db/model/permissions";
import { outcomeIdOf, type StepAction } from "../../../db/model/procedure-kinds";
import type { StepInputs, StepOutcome } from "../../../db/model/procedure-steps";
import type { Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { lookUp } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import type { Resource } from "../../lib/resource";
import type { RunState } from "../../procedures/run-steps";

/** A step's changes, which share a batch with its finishing. Later steps go on with the first outcome. */
export interface Work {
  effects: Effects;
  outcomes: StepOutcome[];
}

export type Works<Actions extends StepAction> = {
  [Action in Actions]: (ctx: Ctx, state: RunState, input: StepInputs[Action]) => Promise<Work>;
};

export function outcomeOf(entity: EntityName, { id, name }: Pick<BaseRecord, "id" | "name">): StepOutcome {
  return { entity, id, name };
}

export function working(effects: Effects, entity: EntityName, record: Pick<BaseRecord, "id" | "name">): Work {
  const changed = effects.records?.find(({ after }) => after.id === record.id);
  return { effects, outcomes: [outcomeOf(entity, changed?.after ?? record)] };
}

/** For a verb that makes records of these kinds, which then stand in this order. */
export function making(effects: Effects, ...kinds: EntityName[]): Work {
  const made = (effects.records ?? []).filter(({ before }) => !before);
  const outcomes = kinds.flatMap((entity) =>
    made.filter(({ resource }) => resource.entity === entity).map(({ after }) => outcomeOf(entity, after)),
  );
  return { effects, outcomes };
}

async function findLive<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  id: string | undefined,
): Promise<Item | undefined> {
  const [record] = (await lookUp(ctx, resource, id ? [id] : [])).values();
  return record && !record.deleted_at && canSee(ctx.actor, resource.entity, record) ? record : undefined;
}

/** The record that a field of the input names. */
export async function loadChosen<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  field: string,
  id: string,
): Promise<Item> {
  const record = await findLive(ctx, resource, id);
  if (!record) throw invalid({ [field]: `This ${entities[resource.entity].label} does not exist, or was deleted.` });
  return record;
}

/** The record that an earlier step made or chose. */
export async function loadOutcome<Item extends BaseRecord>(
  ctx: Ctx,
  { steps }: RunState,
  action: StepAction,
  resource: Resource<Item>,
): Promise<Item> {
  const record = await findLive(ctx, resource, outcomeIdOf(steps, action));
  if (record) return record;
  const { label } = entities[resource.entity];
  throw conflict("outcome_missing", `This run's ${label} is gone. Restore it from the trash, or start a new run.`);
}
