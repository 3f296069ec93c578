import { formatDuration } from "../../../../db/model/duration";
import { keyOf } from "../../../../db/model/import/targets/common";
import { inWritingOrder, type TaskRow } from "../../../../db/model/import/targets/task-links";
import { type TaskFields, taskForm } from "../../../../db/model/import/targets/tasks";
import { limits } from "../../../../db/model/limits";
import { searchTextOf } from "../../../../db/model/search-text";
import type { ChecklistItem, Project, Task } from "../../../../db/model/work";
import { comments } from "../../../../db/schema/collaboration";
import { projects as projectTable } from "../../../../db/schema/work";
import { clients } from "../../../clients/clients";
import { isAmong } from "../../../lib/database";
import { newId } from "../../../lib/drafts";
import { insertRows } from "../../../lib/rows";
import { projects } from "../../../work/projects";
import { tasks } from "../../../work/tasks";
import type { Book } from "../book";
import type { Matcher, Wanted } from "../register";
import type { Target } from "../target";
import { type Given, pick } from "../values";
import { clientMatcher, isUnchanged, linkFor, named, namesOf, readOwners } from "./links";
import { readLinker, taskMatcher } from "./task-dependencies";

const projectKey = (name?: string | null, client?: string | null): string => `name:${keyOf(name, client)}`;

const projectMatcher: Matcher<Project> = {
  resource: projects,
  natural: {
    among: (values) => [isAmong(projectTable.search_text, namesOf(values, searchTextOf))],
    keysOf: ({ name, client_name }) => [projectKey(name, client_name), projectKey(name)],
  },
};

const clientOf = ({ values }: TaskRow): ReturnType<typeof named> => named(values.client_name, values.client_id);

/** The chosen project overrules the file's, except in Revel's own export, which must change nothing. */
function projectOf({ settings }: Book, { values }: TaskRow): Wanted<Project> | undefined {
  const own = named(values.project_name, values.project_id, projectKey(values.project_name, values.client_name));
  return settings.project_id && !(own && settings.is_own_export)
    ? { keys: [`id:${settings.project_id}`], values: {} }
    : own;
}

function projectIdFor(book: Book, row: TaskRow, before: Task | undefined): string | null | undefined {
  const [project, client] = [projectOf(book, row), clientOf(row)];
  if (isUnchanged(row, before, "project")) return undefined;
  const found = book.find(projectMatcher, project?.keys ?? []);
  const { project_name, client_name } = row.values;
  if (project && !project.values.name) {
    if (project_name && project_name !== found?.name) row.kept.push(`Project: ${project_name}`);
    return found?.id;
  }
  if (project && !found)
    Object.assign(project.values, { status: "active", client_id: client && book.link(clientMatcher, client).id });
  if (client_name && !project) row.kept.push(`Client: ${client_name}`);
  return linkFor(book, projectMatcher, project, [row, before, "project"]);
}

/** A task that is there already keeps its parent. */
function placeOf(book: Book, row: TaskRow, before: Task | undefined): Given<Task> {
  if (before?.parent_id) return {};
  const parent = row.parentKey && !before ? book.find(taskMatcher, [row.parentKey]) : undefined;
  if (parent && !parent.parent_id) return { parent_id: parent.id };
  if (row.parentKey && !before) {
    const name = row.values.parent_name ?? row.values.parent_id;
    row.problems.push(`The parent task "${name}" was not found, so this is imported as a task of its own.`);
    row.kept.push(`Parent task: ${name}`);
  }
  return { project_id: projectIdFor(book, row, before) };
}

function datesOf({ values, problems, kept }: TaskRow): Given<Task> {
  const { start_date, due_date } = values;
  if (!start_date || !due_date || start_date <= due_date) return { start_date, due_date };
  problems.push(`The start, ${start_date}, is after the due date. It is kept in the description.`);
  kept.push(`Start: ${start_date}`);
  return { due_date };
}

/** Items that are there already keep their ids. */
function checklistOf({ values }: TaskRow, before: Task | undefined): ChecklistItem[] | null | undefined {
  const used = new Set<string>();
  const idFor = (name: string, own?: string): string => {
    const ids = [own, ...(before?.checklist ?? []).filter((item) => item.name === name).map(({ id }) => id)];
    const id = ids.find((it) => it && !used.has(it)) ?? newId();
    used.add(id);
    return id;
  };
  if (!values.checklist) return values.checklist;
  return values.checklist.map(({ id, name, is_done }) => ({ id: idFor(name, id), name, is_done }));
}

/** They stand under the importer's name and say who wrote them: a file cannot speak for a member. */
function commentsOf({ ctx }: Book, { values }: TaskRow, task: Task): (typeof comments.$inferInsert)[] {
  return (values.comments ?? [])
    .filter(({ text }) => text)
    .map(({ text, by, date }) => {
      const isDated = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/.test(date) && Date.parse(date) < Date.parse(ctx.now);
      const byline = [by, isDated ? "" : date].filter(Boolean).join(", ");
      return {
        id: newId(),
        entity: "task",
        record_id: task.id,
        user_id: String(ctx.actor.id),
        text: (byline ? `${byline}:\n${text}` : text).slice(0, limits.textLength).toWellFormed(),
        mentions: [],
        created_at: isDated ? new Date(date).toISOString() : ctx.now,
      };
    });
}

const plainFields = [
  "name",
  "description",
  "status",
  "priority",
  "team",
  "tags",
  "estimate_minutes",
  "repeat",
] as const;

export const taskTarget: Target<TaskFields, TaskRow> = {
  form: taskForm,
  needs: "task.create",
  resources: [clients, projects, tasks],
  rowsPerStep: limits.bulk / 2,
  arrange: (rows, { project_id, is_own_export }) =>
    inWritingOrder(rows, project_id && !is_own_export ? `${project_id} ` : ""),
  prepare: async (book, rows) => {
    const keysOf = ({ keys, parentKey, links = [] }: TaskRow): string[] => [
      ...keys,
      ...(parentKey ? [parentKey] : []),
      ...links.flat(),
    ];
    const [ownerOf] = await Promise.all([
      readOwners(book, "Assigned to"),
      book.read(taskMatcher, [{ keys: rows.flatMap(keysOf), values: {} }]),
      book.read(
        projectMatcher,
        rows.map((row) => projectOf(book, row)),
      ),
      book.read(clientMatcher, rows.map(clientOf)),
    ]);
    const link = await readLinker(book, rows);
    const written: (typeof comments.$inferInsert)[] = [];
    book.atEnd(() => ({ statements: insertRows(book.ctx, comments, written) }));
    return (row) => {
      if (row.links) return link(row);
      const { values } = row;
      const { action, record } = book.save(taskMatcher, row, "description", (before) => {
        if (values.minutes_spent) row.kept.push(`Time spent: ${formatDuration(values.minutes_spent)}`);
        return {
          ...pick(values, plainFields),
          ...datesOf(row),
          ...placeOf(book, row, before),
          completed_at: values.status === "done" ? values.completed_at : undefined,
          progress: before?.subtask_count ? undefined : values.progress,
          checklist: checklistOf(row, before),
          owner_id: ownerOf(row, before),
        };
      });
      if (action === "created") written.push(...commentsOf(book, row, record));
    };
  },
};
