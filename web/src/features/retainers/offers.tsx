// What a manager is offered after changing a client or a task, wherever that was done.
import { entities } from "../../../../db/model/entities";
import type { WorkPeriod } from "../../../../db/model/retainer-periods";
import type { futureTaskFields, Subscription } from "../../../../db/model/subscriptions";
import type { Task } from "../../../../db/model/work";
import type { futureMonthRoutes } from "../../../../worker/flows/retainers/routes";
import { clientOf, get } from "../../data/http";
import { lastWrite, type Write } from "../../data/last-write";
import { fetchRecords } from "../../data/records";
import { attempt } from "../../kit/action";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { EndRetainersDialog } from "./end-retainers-dialog";
import { showOutcome } from "./retainer-api";

const tasksApi = clientOf<typeof futureMonthRoutes>(entities.task.path)[":id"];

// The type holds this to the server's list, whose module the browser does not load.
const lastingFields: typeof futureTaskFields = [
  "name",
  "description",
  "team",
  "priority",
  "estimate_minutes",
  "owner_id",
  "due_date",
];

async function offerToEnd({ records }: Write): Promise<void> {
  const params = { client_status: "churned", status: "active,paused" };
  const { items } = await fetchRecords<Subscription>("subscription", params, Number.POSITIVE_INFINITY);
  const retainers = items.filter(
    ({ client_id, end_date }) => !end_date && (records?.some(({ id }) => id === client_id) ?? true),
  );
  if (retainers.length) void openDialog(<EndRetainersDialog retainers={retainers} />);
}

async function offerFutureMonths({ records = [], values }: Write): Promise<void> {
  const fields = lastingFields.filter((field) => field in values);
  const tasks = (records as Task[]).filter(({ template_key, project_id }) => template_key && project_id);
  const project_id = tasks[0]?.project_id;
  if (!project_id || !(fields.length || values.deleted_at) || tasks.some((task) => task.project_id !== project_id))
    return;
  const addToToast = notify.extendCurrent();
  if (!(await get<{ items: WorkPeriod[] }>("/work-periods", { project_id })).items.length) return;
  const apply = async (): Promise<void> => {
    for (const { id } of tasks) await showOutcome(tasksApi["future-months"].$post({ param: { id }, json: { fields } }));
    notify.success(values.deleted_at ? "Dropped from future months too" : "Changed in future months too");
  };
  addToToast({ label: "Future months too", onClick: () => attempt(apply) });
}

export async function offerAfterLastWrite(): Promise<void> {
  const write = lastWrite.get();
  if (write?.entity === "task") await offerFutureMonths(write);
  else if (write?.entity === "client" && write.values.status === "churned") await offerToEnd(write);
}
