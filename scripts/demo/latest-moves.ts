import type { Page } from "../../db/model/fields.ts";
import type { Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

/** Everyone takes up their next task, so that the newest changes are those of a team at work. */
export async function addLatestMoves({ staff }: DemoAgency): Promise<void> {
  for (const { id, api } of staff) {
    const next = `/tasks?owner_id=${id}&status=todo&is_blocked=false&project_closed=false&sort=due_date&limit=1`;
    const [task] = (await api.get<Page<Task>>(next)).items;
    if (task) await api.patch(`/tasks/${task.id}`, { status: "in_progress" });
  }
}
