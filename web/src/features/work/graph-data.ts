import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { limits } from "../../../../db/model/limits";
import type { TaskLink } from "../../../../db/model/task-graph";
import type { Task } from "../../../../db/model/work";
import type { TaskLinks } from "../../../../db/model/work-actions";
import { get, type Params } from "../../data/http";
import { usePending } from "../../data/pending";
import { fetchRecords, type Loaded, useLoaded } from "../../data/records";

export interface TaskGraph {
  tasks: Task[];
  /** Those that join two of the tasks. */
  links: TaskLink[];
}

/** The project's tasks, with those of its subtasks that have links, and the tasks elsewhere that they wait for. */
async function fetchGraph(project_id: string, signal: AbortSignal): Promise<{ items: Task[] }> {
  const fetchTasks = async (params: Params): Promise<Task[]> =>
    (await fetchRecords<Task>("task", params, Number.POSITIVE_INFINITY, signal)).items;
  const [items, links] = await Promise.all([
    fetchTasks({ project_id, sort: "due_date" }),
    get<TaskLinks>("/task-dependencies", { project_id }, signal),
  ]);
  const known = new Set(items.map(({ id }) => id));
  const linked = [...items.flatMap(({ dependency_ids }) => dependency_ids), ...links.items.flatMap(Object.values)];
  const missing = [...new Set(linked)].filter((id) => !known.has(id));
  while (missing.length) items.push(...(await fetchTasks({ id: missing.splice(0, limits.pageSize).join() })));
  return { items };
}

export function useTaskGraph(projectId: string): Loaded<TaskGraph> {
  const query = useQuery({
    queryKey: ["task", "all", "graph", projectId],
    queryFn: ({ signal }) => fetchGraph(projectId, signal),
  });
  const withPending = usePending();
  const graph = useMemo(() => {
    const tasks = query.data?.items.map(withPending).filter(({ deleted_at }) => !deleted_at);
    const ids = new Set(tasks?.map(({ id }) => id));
    const linksOf = ({ id, dependency_ids }: Task): TaskLink[] =>
      dependency_ids.filter((other) => ids.has(other)).map((depends_on_id) => ({ task_id: id, depends_on_id }));
    return tasks && { tasks, links: tasks.flatMap(linksOf) };
  }, [query.data, withPending]);
  return useLoaded("task", query, graph);
}
