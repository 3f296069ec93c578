// Walks over dependencies. None recurses, since a chain can be thousands of tasks long.

export interface TaskLink {
  task_id: string;
  depends_on_id: string;
}

/** For each task, the tasks that it depends on. */
export function dependenciesByTask(links: readonly TaskLink[]): Map<string, string[]> {
  const byTask = new Map<string, string[]>();
  for (const { task_id, depends_on_id } of links) {
    const ids = byTask.get(task_id) ?? [];
    ids.push(depends_on_id);
    byTask.set(task_id, ids);
  }
  return byTask;
}

/** The tasks, each after all that it depends on. Links to other tasks are ignored, and a cycle is left out. */
export function inDependencyOrder<Task extends { id: string }>(
  tasks: readonly Task[],
  links: readonly TaskLink[],
): Task[] {
  const nodes = new Map(tasks.map((task) => [task.id, { task, waitsFor: 0, dependents: [] as string[] }]));
  for (const { task_id, depends_on_id } of links) {
    const [dependent, dependency] = [nodes.get(task_id), nodes.get(depends_on_id)];
    if (!dependent || !dependency) continue;
    dependent.waitsFor++;
    dependency.dependents.push(task_id);
  }
  const ready = [...nodes.values()].filter(({ waitsFor }) => waitsFor === 0);
  for (const { dependents } of ready) {
    for (const id of dependents) {
      const node = nodes.get(id);
      if (node && --node.waitsFor === 0) ready.push(node);
    }
  }
  return ready.map(({ task }) => task);
}

/** The shortest cycle that a new link would close: from its task, along what each depends on, back to its task. */
export function cycleClosedBy(link: TaskLink, links: readonly TaskLink[]): string[] | undefined {
  const dependencies = dependenciesByTask(links);
  const reachedFrom = new Map<string, string | undefined>([[link.depends_on_id, undefined]]);
  for (const id of reachedFrom.keys()) {
    for (const next of dependencies.get(id) ?? []) if (!reachedFrom.has(next)) reachedFrom.set(next, id);
  }
  if (!reachedFrom.has(link.task_id)) return undefined;
  const cycle: string[] = [];
  for (let id: string | undefined = link.task_id; id !== undefined; id = reachedFrom.get(id)) cycle.push(id);
  return [link.task_id, ...cycle.reverse()];
}

const namedInCycle = 12;

export function cycleMessage(names: readonly string[]): string {
  const skipped = names.length - namedInCycle;
  const shown = skipped > 1 ? [...names.slice(0, namedInCycle - 2), `${skipped} more`, ...names.slice(-2)] : names;
  return `These tasks would wait for each other in a cycle: ${shown.join(" → ")}.`;
}
