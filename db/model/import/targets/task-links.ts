// Works out which rows a task's parent and blockers are, wherever in the file those stand.
import { brief } from "../brief";
import type { Row } from "../fields";
import { idKey } from "../read-file";
import { excerpt } from "../sheet";
import { keyOf } from "./common";
import type { TaskFields } from "./tasks";

export interface TaskRow extends Row<TaskFields> {
  parentKey?: string;
  /** Set only on the rows of the last pass, which adds the dependencies: pairs of a task's key and its blocker's. */
  links?: [string, string][];
}

interface Entry {
  row: number;
  key: string;
  parent?: string;
}

const maxDepth = 20;

/** Of the rows with one name, the nearest above; or else the first below. */
function nearest(entries: Entry[], row: number): Entry | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle] as Entry).row < row) low = middle + 1;
    else high = middle;
  }
  return entries[low - 1] ?? entries.slice(0, 2).find((entry) => entry.row !== row);
}

/** The rows in three passes: tasks, their subtasks, and the dependencies. `scope` sets its keys apart from others. */
export function* inWritingOrder(rows: () => Iterable<Row<TaskFields>>, scope: string): Generator<TaskRow> {
  const [byId, byName] = [new Map<string, Entry>(), new Map<string, Entry[]>()];
  let [hasSubtasks, hasLinks] = [false, false];
  const parentOf = ({ values }: Row<TaskFields>): string | undefined =>
    values.parent_id ?? values.parent_name ?? undefined;
  const find = (reference: string, row: number): Entry | undefined =>
    byId.get(reference.replace(/\.0$/, "")) ?? nearest(byName.get(brief(keyOf(reference))) ?? [], row);
  const keyFor = (reference: string, row: number): string => scope + (find(reference, row)?.key ?? idKey(reference));
  const scoped = (row: Row<TaskFields>): TaskRow => ({ ...row, keys: row.keys.map((key) => scope + key) });

  for (const row of rows()) {
    const { id, name, dependency_ids, dependent_ids } = row.values;
    const parent = parentOf(row);
    if (!parent || row.isRefused) yield scoped(row);
    if (row.isRefused) continue;
    const entry = { row: row.row, key: row.keys[0] ?? "", parent };
    const nameKey = brief(keyOf(name));
    if (!byName.get(nameKey)?.push(entry)) byName.set(nameKey, [entry]);
    if (id) byId.set(id, entry);
    hasSubtasks ||= Boolean(entry.parent);
    hasLinks ||= Boolean(dependency_ids ?? dependent_ids);
  }

  for (const row of hasSubtasks ? rows() : []) {
    let parent = parentOf(row);
    if (!parent || row.isRefused) continue;
    // Subtasks go one level deep, so a deeper one moves up to the task at the top.
    let [at, depth] = [row.row, 0];
    for (let above = find(parent, at); above?.parent && depth++ < maxDepth; above = find(parent, at))
      [parent, at] = [above.parent, above.row];
    if (depth) row.kept.push(`Subtask of: ${excerpt(row.values.parent_name ?? row.values.parent_id ?? "", 200)}`);
    yield { ...scoped(row), parentKey: keyFor(parent, at) };
  }

  for (const { row, keys, values, isRefused } of hasLinks ? rows() : []) {
    const own = scope + keys[0];
    const links = [
      ...(values.dependency_ids ?? []).map((other): [string, string] => [own, keyFor(other, row)]),
      ...(values.dependent_ids ?? []).map((other): [string, string] => [keyFor(other, row), own]),
    ];
    if (links.length && !isRefused) yield { row, values: {}, kept: [], problems: [], keys: [], links };
  }
}
