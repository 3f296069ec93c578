// What can be wrong between a template's tasks.
import { cycleClosedBy, cycleMessage, inDependencyOrder } from "./task-graph";
import { libraryLimits } from "./template-kinds";
import type { TemplateTask } from "./templates";

interface Fault {
  path: [] | [index: number, field: keyof TemplateTask];
  message: string;
}

function cycleFaults(tasks: readonly TemplateTask[]): Fault[] {
  const links = tasks.flatMap(({ key, depends_on }) => depends_on.map((id) => ({ task_id: key, depends_on_id: id })));
  const nodes = tasks.map(({ key }) => ({ id: key }));
  const ordered = new Set(inDependencyOrder(nodes, links).map(({ id }) => id));
  // Each task that is left over waits for another such, so following them leads into a cycle.
  const leftOver = links.filter(({ depends_on_id }) => !ordered.has(depends_on_id));
  const next = new Map(leftOver.map((link) => [link.task_id, link]));
  let link = leftOver[0];
  for (let step = 0; link && step < tasks.length; step++) link = next.get(link.depends_on_id);
  const cycle = link && cycleClosedBy(link, leftOver);
  if (!cycle) return [];
  const places = cycle.map((key) => tasks.findIndex((task) => task.key === key));
  const message = cycleMessage(places.map((place) => `"${tasks[place]?.name}"`));
  return [{ path: [Math.max(...places), "depends_on"], message }];
}

export function taskFaults(tasks: readonly TemplateTask[]): Fault[] {
  if (new TextEncoder().encode(JSON.stringify(tasks)).length > libraryLimits.bytes)
    return [{ path: [], message: `The tasks can hold at most ${libraryLimits.bytes / 1000} kB of text.` }];
  const byKey = new Map(tasks.map((task) => [task.key, task]));
  const faults: Fault[] = [];
  for (const [index, task] of tasks.entries()) {
    const refuse = (field: keyof TemplateTask, message: string): number =>
      faults.push({ path: [index, field], message });
    const { key, parent_key, start_day, due_day, depends_on } = task;
    const unknown = depends_on.find((other) => !byKey.has(other));
    if (byKey.get(key) !== task) refuse("key", "Give each task a key of its own.");
    if (parent_key && byKey.get(parent_key)?.parent_key !== null)
      refuse("parent_key", "Give the key of another task, and one that is not a subtask.");
    if (start_day !== null && due_day !== null && due_day < start_day)
      refuse("due_day", `Pick day ${start_day}, when it starts, or a later one.`);
    if (unknown) refuse("depends_on", `No task has the key "${unknown}".`);
  }
  return faults.length ? faults : cycleFaults(tasks);
}
