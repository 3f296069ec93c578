import { type ReactElement, useEffect } from "react";
import { useWatch } from "react-hook-form";
import { openProjectStatuses } from "../../../../db/model/vocabulary";
import type { Project, Task } from "../../../../db/model/work";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { fetchRecords, useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { projectsApi } from "./project-api";
import { showChanges } from "./project-changes";
import { openTasks } from "./task-fields";

const fates = {
  carry_over: ["Carry them over", "They move to another project, with their subtasks and dates."],
  cancel: ["Cancel them", "They stay in this project, marked as cancelled."],
  keep: ["Leave them open", "They stay in this project, and views of open work leave them out."],
};

export async function complete(project: Project, to_project_id: string | undefined): Promise<void> {
  const { id, status } = project;
  // The answer does not name the tasks, which Undo needs. Subtasks move with their parents, but are cancelled singly.
  const params = { project_id: id, status: openTasks, subtasks: String(!to_project_id) };
  const { items } = await fetchRecords<Task>("task", params, Number.POSITIVE_INFINITY);
  const json = to_project_id
    ? ({ open_tasks: "carry_over", to_project_id } as const)
    : ({ open_tasks: "cancel" } as const);
  await projectsApi[":id"].complete.$post({ param: { id }, json });
  const to = to_project_id ? { project_id: to_project_id } : { status: "cancelled" };
  const tasks = counted(items.filter(({ parent_id }) => !parent_id).length, "task");
  showChanges(
    `Project completed, and ${tasks} ${to_project_id ? "carried over" : "cancelled"}`,
    ["project", [{ id, from: { status }, to: { status: "completed" } }]],
    ["task", items.map((task) => ({ id: task.id, from: valuesOf(task, Object.keys(to)), to }))],
  );
}

/** The other open projects, those of the same client first. */
function useHeirs(project: Project): Project[] | undefined {
  const { data } = useAllRecords("project", { status: openProjectStatuses.join(), sort: "name" });
  const isOtherClients = ({ client_id }: Project): number => Number(client_id !== project.client_id);
  return data?.filter(({ id }) => id !== project.id).sort((a, b) => isOtherClients(a) - isOtherClients(b));
}

function HeirChoice({ heirs }: { heirs: Project[] | undefined }): ReactElement {
  const prompt = heirs ? "Choose a project…" : "Loading…";
  const options = Object.fromEntries([["", prompt], ...(heirs ?? []).map(({ id, name }) => [id, name])]);
  return <FormInput name="to_project_id" label="Carry over to" options={options} />;
}

export function CompleteDialog({ project, onKeep }: { project: Project; onKeep: () => void }): ReactElement {
  const form = useFieldForm([], { open_tasks: "carry_over", to_project_id: "" });
  const fate = useWatch({ control: form.state.control, name: "open_tasks" });
  const heirs = useHeirs(project);
  const hasNoHeir = heirs?.length === 0;
  const { resetField } = form.state;
  useEffect(() => {
    if (hasNoHeir) resetField("open_tasks", { defaultValue: "keep" });
  }, [hasNoHeir, resetField]);
  const submit = async ({ open_tasks, to_project_id }: Values): Promise<void> => {
    if (open_tasks === "keep") return onKeep();
    if (open_tasks === "cancel") return complete(project, undefined);
    if (!to_project_id) throw faultAt("to_project_id", "Choose the project that takes them.");
    return complete(project, String(to_project_id));
  };
  return (
    <FormDialog title={`Complete ${project.name}`} submitLabel="Complete project" form={form} onSubmit={submit}>
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-2">
          It still has {counted(project.task_count - project.done_count, "open task")}. What should happen to open
          tasks?
        </legend>
        {Object.entries(fates)
          .filter(([value]) => !(hasNoHeir && value === "carry_over"))
          .map(([value, [label, hint]]) => (
            <label key={value} className="grid grid-cols-[auto_1fr] items-center gap-x-2">
              <input type="radio" value={value} className="size-3.5" {...form.state.register("open_tasks")} />
              {label}
              <span className="col-start-2 text-muted text-xs">{hint}</span>
            </label>
          ))}
      </fieldset>
      {fate === "carry_over" && <HeirChoice heirs={heirs} />}
      {hasNoHeir && <p className="text-muted text-xs">To carry them over, start the next project first.</p>}
    </FormDialog>
  );
}
