// Actions that change a record, through the verbs of its own routes.
import type { ActionOf } from "../../../db/model/automation/actions";
import { type EditableEntity, entityOfField, patches } from "../../../db/model/automation/patches";
import { fieldAt, type RuleField } from "../../../db/model/automation/rule-fields";
import { generatedDay } from "../../../db/model/calendar";
import { addDays } from "../../../db/model/days";
import { fieldOf } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import { canSee } from "../../../db/model/permissions";
import type { Task } from "../../../db/model/work";
import { clients } from "../../clients/clients";
import type { Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { dayInWords } from "../../lib/day-words";
import { load, only } from "../../lib/load";
import { conflict } from "../../lib/problems";
import { updateRecords } from "../../lib/records";
import { validate } from "../../lib/validation";
import { updateDeals } from "../../sales/save-deals";
import { projects } from "../../work/projects";
import { updateTasks } from "../../work/save-tasks";
import { updatePosts } from "../posts/save-posts";
import { applyChecklist } from "../templates/apply-template";
import { templates } from "../templates/templates";
import { forEachScene, type Performer } from "./deeds";
import type { Scene } from "./scenes";
import { readLeastLoaded, readMembers } from "./staff";
import { fill } from "./words";

const updaters: Record<EditableEntity, (ctx: Ctx, edits: { id: string }[]) => Promise<Effects>> = {
  client: (ctx, edits) => updateRecords(ctx, clients, edits),
  deal: updateDeals,
  project: (ctx, edits) => updateRecords(ctx, projects, edits),
  task: updateTasks,
  post: updatePosts,
};

const editsAtOnce = 200;

function valueFor(ctx: Ctx, scene: Scene, field: RuleField, { value }: ActionOf<"set_field">): unknown {
  if (value === null) return field.key === "description" ? "" : null;
  if (field.kind === "day") return generatedDay(addDays(scene.day, Number(value)), ctx.workspace);
  return field.kind === "text" || field.kind === "labels" ? fill(ctx, scene, String(value)) : value;
}

function editOf(entity: EditableEntity, { key, kind }: RuleField, target: BaseRecord, value: unknown): { id: string } {
  const tags = kind === "labels" && (fieldOf(target, key) as string[]);
  const values = validate<object>(patches[entity], { [key]: tags ? [...tags, value] : value });
  return { ...values, ...(tags && { expected: { [key]: tags } }), id: target.id };
}

function settingInWords(ctx: Ctx, field: RuleField, value: unknown, names: { id: string; name: string }[]): string {
  const whose = field.scope === "record" ? "" : ` of the ${field.group.toLowerCase()}`;
  if (field.kind === "labels") return `Add "${value}" to the tags${whose}`;
  if (value === null || value === "") return `Empty ${field.label}${whose}`;
  const text = String(value);
  const words = field.options?.[text] ?? names.find(({ id }) => id === text)?.name ?? text.slice(0, 100).toWellFormed();
  return `Set ${field.label}${whose} to ${field.kind === "day" ? dayInWords(ctx, text) : words}`;
}

export const setField: Performer<ActionOf<"set_field">> = {
  portion: () => editsAtOnce,
  plan: async (ctx, action, scenes, { trigger }) => {
    const field = fieldAt(trigger, action.field);
    if (!field || field.scope === "service") throw conflict("no_field", "This rule's trigger has no such field.");
    const { scope } = field;
    const entity = entityOfField(trigger, field);
    const wanted = scenes.map((scene) => ({ target: scene[scope], value: valueFor(ctx, scene, field, action) }));
    // Many tasks may share one project, which is edited once.
    const edits = new Map(
      wanted.flatMap(({ target, value }) =>
        target ? [[target.id, editOf(entity, field, target, value)] as const] : [],
      ),
    );
    const [edited, names] = await Promise.all([
      updaters[entity](ctx, [...edits.values()]),
      field.kind === "link" ? readMembers(ctx) : [],
    ]);
    const deeds = wanted.map(({ target, value }) => ({
      summary: target
        ? settingInWords(ctx, field, value, names)
        : `Nothing to set: it has no ${field.group.toLowerCase()}`,
    }));
    return { effects: [edited], deeds };
  },
};

export const assign: Performer<ActionOf<"assign">> = {
  portion: () => editsAtOnce,
  plan: async (ctx, { member_id, team }, scenes) => {
    const entity = only(scenes).run.entity as EditableEntity;
    const leastLoaded = team && (await readLeastLoaded(ctx, team, entity));
    const named = team ? undefined : (await readMembers(ctx)).find(({ id }) => id === member_id);
    const chosen = scenes.map(({ record }) => {
      const work = record as Task;
      const maySee = (member: Parameters<typeof canSee>[0]): boolean => canSee(member, entity, work);
      const owner = leastLoaded ? leastLoaded({ ...work, maySee }) : named;
      if (owner?.status !== "active" || !maySee(owner))
        throw conflict("not_assignable", `${owner?.name ?? "This person"} is not active, or has no access to it.`);
      return { id: work.id, owner };
    });
    const edits = chosen.map(({ id, owner }) => ({ id, owner_id: owner.id }));
    return {
      effects: [await updaters[entity](ctx, edits)],
      deeds: chosen.map(({ owner }) => ({ summary: `Assign it to ${owner.name}` })),
    };
  },
};

export const addChecklist: Performer<ActionOf<"apply_checklist">> = {
  portion: () => 50,
  plan: async (ctx, { template_id }, scenes) => {
    const { name } = await load(ctx, templates, template_id);
    return forEachScene(scenes, async ({ run }) => ({
      summary: `Apply the checklist "${name}"`,
      effects: await applyChecklist(ctx, template_id, run.record_id ?? ""),
    }));
  },
};
