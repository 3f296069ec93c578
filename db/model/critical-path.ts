import { daysBetween } from "./days";
import type { TaskDates } from "./scheduling";
import { dependenciesByTask, inDependencyOrder, type TaskLink } from "./task-graph";

export interface CriticalPath {
  /** From the task to do first to the last. Empty if no two of the tasks are linked. */
  task_ids: string[];
  days: number;
}

interface Chain {
  id: string;
  days: number;
  previous?: Chain;
}

function longest(chains: (Chain | undefined)[]): Chain | undefined {
  return chains.reduce((best, chain) => ((chain?.days ?? 0) > (best?.days ?? 0) ? chain : best), undefined);
}

/** The chain of linked tasks that takes the most days. A task without both dates takes one. */
export function criticalPath(tasks: readonly (TaskDates & { id: string })[], links: readonly TaskLink[]): CriticalPath {
  const dependencies = dependenciesByTask(links);
  const chains = new Map<string, Chain>();
  for (const { id, start_date, due_date } of inDependencyOrder(tasks, links)) {
    const previous = longest((dependencies.get(id) ?? []).map((dependency) => chains.get(dependency)));
    const days = start_date && due_date ? daysBetween(start_date, due_date) + 1 : 1;
    chains.set(id, { id, days: days + (previous?.days ?? 0), previous });
  }
  const last = longest([...chains.values()].filter(({ previous }) => previous));
  const ids: string[] = [];
  for (let chain = last; chain; chain = chain.previous) ids.push(chain.id);
  return { task_ids: ids.reverse(), days: last?.days ?? 0 };
}
