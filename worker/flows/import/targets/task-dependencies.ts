// The dependencies of the tasks that an import makes.
import { and, eq, isNull, sql } from "drizzle-orm";
import type { TaskRow } from "../../../../db/model/import/targets/task-links";
import { cycleClosedBy, inDependencyOrder, type TaskLink } from "../../../../db/model/task-graph";
import type { Task } from "../../../../db/model/work";
import { importChanges } from "../../../../db/schema/imports";
import { taskDependencies } from "../../../../db/schema/work";
import { isAmong } from "../../../lib/database";
import { listed, markBlocked, projectIdsOf, rollUpProjects } from "../../../lib/roll-up";
import { insertRows } from "../../../lib/rows";
import { tasks } from "../../../work/tasks";
import type { Book } from "../book";
import type { Matcher } from "../register";

export const taskMatcher: Matcher<Task> = { resource: tasks };

function hasCycle(links: TaskLink[]): boolean {
  const ids = [...new Set(links.flatMap(({ task_id, depends_on_id }) => [task_id, depends_on_id]))];
  return (
    inDependencyOrder(
      ids.map((id) => ({ id })),
      links,
    ).length < ids.length
  );
}

/** Gives the function that adds a row's links. Tasks that were there before keep the blockers that they have. */
export async function readLinker(book: Book, rows: TaskRow[]): Promise<(row: TaskRow) => void> {
  const { ctx } = book;
  const pairs = rows.flatMap(({ links = [] }) => links);
  if (!pairs.length) return () => {};
  const find = (key: string): Task | undefined => book.find(taskMatcher, [key]);
  const stored = [...new Set(pairs.flat().flatMap((key) => find(key)?.id ?? []))];
  const upstream = sql`with recursive upstream(id) as (
    ${listed(stored)} union select depends_on_id from upstream cross join ${taskDependencies} on task_id = upstream.id) select id from upstream`;
  const { import_id, record_id, previous } = importChanges;
  const [known, made] = await Promise.all([
    ctx.read(ctx.db.select().from(taskDependencies).where(sql`${taskDependencies.task_id} in (${upstream})`)),
    ctx.read(
      ctx.db
        .select({ record_id })
        .from(importChanges)
        .where(and(isAmong(record_id, stored), eq(sql`+${import_id}`, book.settings.id), isNull(previous))),
    ),
  ]);
  const madeIds = new Set(made.map((entry) => entry.record_id));
  const added: TaskLink[] = [];
  book.atEnd(() => {
    const ids = listed(added.map(({ task_id }) => task_id));
    const links = insertRows(ctx, taskDependencies, added, { skipExisting: true });
    return { statements: [...links, markBlocked(ctx, ids), rollUpProjects(ctx, projectIdsOf(ids))] };
  });

  // Looking for a cycle link by link is slow, and only needed where the links as a whole have one.
  let mayCycle: boolean | undefined;
  return ({ links = [], problems }) => {
    const all = (): TaskLink[] =>
      pairs.map(([task, blocker]) => ({
        task_id: find(task)?.id ?? task,
        depends_on_id: find(blocker)?.id ?? blocker,
      }));
    mayCycle ??= hasCycle([...known, ...all()]);
    for (const keys of links) {
      const [task, blocker] = keys.map(find);
      if (!task || !blocker) {
        problems.push(
          `A dependency is left out: no task "${keys[task ? 1 : 0].replace(/^.*?id:/, "").trim()}" was found.`,
        );
        continue;
      }
      const link = { task_id: task.id, depends_on_id: blocker.id };
      if (!madeIds.has(task.id) && !book.makes(taskMatcher, task.id)) continue;
      if (mayCycle && cycleClosedBy(link, [...known, ...added]))
        problems.push(`A dependency is left out: "${task.name}" and "${blocker.name}" would wait for each other.`);
      else added.push(link);
    }
  };
}
