// A run's record, with what surrounds it. Any number of scenes take two trips.
import { type SQL, sql } from "drizzle-orm";
import type { Circumstances } from "../../../db/model/automation/conditions";
import type { RuleEntity } from "../../../db/model/automation/triggers";
import type { Client } from "../../../db/model/clients";
import { type Day, dayAt } from "../../../db/model/days";
import { fieldOf } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import type { Project, Task } from "../../../db/model/work";
import { entityTables } from "../../../db/schema/entity-tables";
import type { ruleRuns } from "../../../db/schema/process";
import { servicePackages } from "../../../db/schema/services";
import { clients } from "../../clients/clients";
import { invoices } from "../../invoices/invoices";
import { type Ctx, today } from "../../lib/context";
import { computed, isAmong } from "../../lib/database";
import { lookUp } from "../../lib/load";
import { present, type Resource } from "../../lib/resource";
import { posts } from "../../posts/posts";
import { subscriptions } from "../../retainers/subscriptions";
import { deals } from "../../sales/deals";
import { projects } from "../../work/projects";
import { tasks } from "../../work/tasks";

export type Run = typeof ruleRuns.$inferSelect;
export type Cue = Pick<Run, "id" | "trigger" | "entity" | "record_id" | "facts" | "steps" | "created_at">;

export const resources: Record<RuleEntity, Resource> = {
  client: clients,
  deal: deals,
  project: projects,
  task: tasks,
  post: posts,
  invoice: invoices,
  subscription: subscriptions,
};

export interface Scene {
  run: Cue;
  /** Absent if the trigger is about no record. */
  record?: BaseRecord;
  client?: Client;
  /** The record itself, a task's project, or the one that an onboarding has made. */
  project?: Project;
  parent?: Task;
  /** By an earlier action of the run. */
  madeProject?: Project;
  /** What days are counted from. */
  day: Day;
  isTrial?: boolean;
}

export function textOf(record: object | undefined, field: string): string | null {
  const value = record && fieldOf(record, field);
  return typeof value === "string" ? value : null;
}

/** By run. One whose record is gone has none. */
export async function readScenes(ctx: Ctx, runs: readonly Cue[]): Promise<Map<string, Scene>> {
  const live = async <Item extends BaseRecord>(resource: Resource<Item>, ids: (string | null | undefined)[]) => {
    const found = await lookUp(ctx, resource, [...new Set(ids.filter((id) => typeof id === "string"))]);
    return [...found.values()].filter(({ deleted_at }) => !deleted_at).map((record) => present(ctx, resource, record));
  };
  const known = new Map<string | null | undefined, BaseRecord>();
  const learn = async (reads: Promise<BaseRecord[]>[]): Promise<void> => {
    for (const record of (await Promise.all(reads)).flat()) known.set(record.id, record);
  };
  await learn(
    [...Map.groupBy(runs, ({ entity }) => entity)].flatMap(([entity, alike]) =>
      entity
        ? live(
            resources[entity],
            alike.map(({ record_id }) => record_id),
          )
        : [],
    ),
  );
  const linked = (field: string): (string | null)[] => runs.map(({ record_id }) => textOf(known.get(record_id), field));
  const ofFacts = runs.flatMap(({ facts }) => [facts.onboarded_project_id, facts.made_project_id]);
  await learn([
    live(clients, linked("client_id")),
    live(projects, [...linked("project_id"), ...ofFacts]),
    live(tasks, linked("parent_id")),
  ]);

  return new Map(
    runs.flatMap((run): [string, Scene][] => {
      const { entity, facts } = run;
      const record = known.get(run.record_id);
      const onboarded = known.get(facts.onboarded_project_id) as Project | undefined;
      if ((entity && !record) || (facts.onboarded_project_id && !onboarded)) return [];
      const related = (to: RuleEntity): unknown => (entity === to ? record : known.get(textOf(record, `${to}_id`)));
      const scene = {
        run,
        record,
        client: related("client") as Client | undefined,
        project: onboarded ?? (related("project") as Project | undefined),
        parent: known.get(textOf(record, "parent_id")) as Task | undefined,
        madeProject: known.get(facts.made_project_id) as Project | undefined,
        day: onboarded?.onboarding_date ?? dayAt(new Date(run.created_at), ctx.workspace.time_zone),
      };
      return [[run.id, scene]];
    }),
  );
}

/** As a JSON list, of records that do not hold them themselves. */
const packagesOf: Partial<Record<RuleEntity, SQL>> = {
  client: sql`select json_group_array(package_id) from projects
    where projects.client_id = clients.id and projects.deleted_at is null`,
  post: sql`select json_group_array(projects.package_id) from content_plans cross join projects
    where content_plans.id = posts.plan_id and projects.id = content_plans.project_id`,
};

function ownPackageIds({ record = {} as BaseRecord, project }: Scene): unknown[] {
  const lines = (fieldOf(record, "lines") ?? []) as object[];
  return [project ?? record, ...lines].flatMap(
    (item) => fieldOf(item, "package_id") ?? fieldOf(item, "package_ids") ?? [],
  );
}

async function readServices(ctx: Ctx, scenes: Scene[]): Promise<(scene: Scene) => object[]> {
  const { id, name, category, billing, price, currency } = servicePackages;
  const indirect = [...Map.groupBy(scenes, ({ run }) => run.entity)].flatMap(([entity, alike]) => {
    const ids = entity && packagesOf[entity];
    if (!ids) return [];
    const table = entityTables[entity];
    const which = isAmong(
      table.id,
      alike.flatMap(({ run }) => run.record_id ?? []),
    );
    return ctx.read(
      ctx.db
        .select({ id: table.id, ids: computed<string>("ids", ids) })
        .from(table)
        .where(which),
    );
  });
  const [all, ...found] = await Promise.all([
    ctx.read(ctx.db.select({ id, name, category, billing, price, currency }).from(servicePackages)),
    ...indirect,
  ]);
  const listed = new Map<unknown, unknown[]>(found.flat().map((row) => [row.id, JSON.parse(row.ids)]));
  return (scene) => {
    const ids = (!scene.project && listed.get(scene.run.record_id)) || ownPackageIds(scene);
    return all.filter((servicePackage) => ids.includes(servicePackage.id));
  };
}

/** What the conditions of these scenes are tested on. */
export async function readCircumstances(ctx: Ctx, scenes: Scene[]): Promise<(scene: Scene) => Circumstances> {
  const servicesOf = await readServices(ctx, scenes);
  const some = (record?: object): object[] => (record ? [record] : []);
  return (scene) => ({
    trigger: scene.run.trigger,
    records: {
      record: some(scene.record && { ...scene.record, ...scene.run.facts.values }),
      parent: some(scene.parent),
      project: some(scene.project),
      client: some(scene.client),
      service: servicesOf(scene),
    },
    changed: scene.run.facts.changed ?? [],
    today: today(ctx),
    timeZone: ctx.workspace.time_zone,
  });
}
