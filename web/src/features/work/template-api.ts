import { entities } from "../../../../db/model/entities";
import type { applyRoutes } from "../../../../worker/flows/templates/routes";
import { refresh } from "../../data/cache";
import { answerOf, clientOf } from "../../data/http";
import { notify } from "../../ui/toast";

export const templatesApi = clientOf<typeof applyRoutes>(entities.template.path)[":id"];

export async function applyChecklist(id: string, task_id: string): Promise<void> {
  const { name } = await answerOf(templatesApi["apply-checklist"].$post({ param: { id }, json: { task_id } }));
  refresh("task");
  notify.success(`Checklist added to “${name}”`);
}
