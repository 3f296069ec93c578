import { clientIdOf, fieldOf } from "../../db/model/entities";
import type { FieldChanges } from "../../db/model/history";
import { sightOf } from "../../db/model/permissions";
import { columnsOf } from "../../db/schema/entity-tables";
import { events } from "../../db/schema/everywhere";
import type { Effects, Guard, Occurrence, RecordChange, Subject } from "./changes";
import type { Ctx } from "./context";
import type { Statement } from "./database";
import type { Resource } from "./resource";
import { insertRows, rowsStillAre, updateRows } from "./rows";
import { addSearchWords, searchTextOfRecord } from "./search";

/** Changes of one resource that write the same columns, and so can share a statement. */
interface Run {
  resource: Resource;
  /** Null for new records. */
  columns: string[] | null;
  changes: RecordChange[];
}

function runsOf(records: RecordChange[]): Run[] {
  const runs = new Map<string, Run>();
  for (const change of records) {
    const { resource, before, fields } = change;
    const columns = before && fields.filter((field) => field in columnsOf(resource.table)).sort();
    const key = `${resource.entity} ${columns}`;
    const run = runs.get(key) ?? { resource, columns, changes: [] };
    run.changes.push(change);
    runs.set(key, run);
  }
  return [...runs.values()];
}

function touches(columns: string[], fields: readonly string[]): boolean {
  return columns.some((column) => fields.includes(column));
}

/** An edit relies only on the fields that it changes or weighs, so edits of other fields pass each other. */
export function recordGuards(records: RecordChange[]): Guard[] {
  return runsOf(records).flatMap(({ resource, columns, changes }) => {
    if (!columns) return [];
    const weighed = [resource.interdependent ?? [], resource.searchFields].filter((fields) => touches(columns, fields));
    const reliedOn = [...new Set(["deleted_at", ...columns, ...weighed.flat()])].filter(
      (field) => field in resource.selection,
    );
    const seen = changes.flatMap(({ before }) => before ?? []);
    return rowsStillAre(resource.table, reliedOn, seen).map((holds) => ({
      name: `${resource.entity}_unchanged`,
      holds,
    }));
  });
}

function writeRun(ctx: Ctx, { resource, columns, changes }: Run): Statement[] {
  const { table } = resource;
  if (columns && !touches(columns, resource.searchFields)) {
    return updateRows(
      ctx,
      table,
      [...columns, "updated_at"],
      changes.map(({ after }) => after),
    );
  }
  const rows = changes.map(({ after }) => ({ ...after, search_text: searchTextOfRecord(resource, after) }));
  return [
    ...(columns
      ? updateRows(ctx, table, [...columns, "updated_at", "search_text"], rows)
      : insertRows(ctx, table, rows)),
    ...addSearchWords(
      ctx,
      resource,
      rows.map(({ search_text }) => search_text),
    ),
  ];
}

function fieldChanges({ resource, before, after, fields }: RecordChange): FieldChanges {
  if (!before) return {};
  const shown = fields.filter((field) => field in resource.selection && field !== "deleted_at");
  return Object.fromEntries(shown.map((field) => [field, { from: fieldOf(before, field), to: fieldOf(after, field) }]));
}

export function subjectOfChange({ resource: { entity }, after }: RecordChange): Subject {
  const projectId = entity === "project" ? after.id : fieldOf(after, "project_id");
  return {
    entity,
    id: after.id,
    name: after.name,
    client_id: clientIdOf(entity, after),
    project_id: typeof projectId === "string" ? projectId : null,
    sight: sightOf(entity, after),
  };
}

function eventOf(
  ctx: Ctx,
  { subject: { id, sight: _sight, ...subject }, action, changes = {}, actorId }: Occurrence,
): typeof events.$inferInsert {
  return {
    ...subject,
    record_id: id,
    action,
    changes,
    actor_id: actorId ?? ctx.actor.id,
    guest_name: ctx.guestName,
    cause: ctx.cause?.key ?? null,
    created_at: ctx.now,
  };
}

/** The rows, their search entries and their events. */
export function recordStatements(ctx: Ctx, records: RecordChange[], occurrences: Occurrence[] = []): Statement[] {
  const edits = records.map((change) => ({
    subject: subjectOfChange(change),
    action: change.action,
    changes: fieldChanges(change),
  }));
  return [
    ...runsOf(records).flatMap((run) => writeRun(ctx, run)),
    ...insertRows(
      ctx,
      events,
      [...edits, ...occurrences.filter(({ isFleeting }) => !isFleeting)].map((occurrence) => eventOf(ctx, occurrence)),
    ),
  ];
}

export function followUpStatements(ctx: Ctx, records: RecordChange[]): Statement[] {
  return [...Map.groupBy(records, ({ resource }) => resource)].flatMap(
    ([resource, changes]) => resource.afterWrite?.(ctx, changes) ?? [],
  );
}

export function entailedBy(ctx: Ctx, records: RecordChange[]): Effects[] {
  return [...Map.groupBy(records, ({ resource }) => resource)].flatMap(
    ([resource, changes]) => resource.entails?.(ctx, changes) ?? [],
  );
}
