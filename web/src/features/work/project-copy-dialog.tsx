import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { limits } from "../../../../db/model/limits";
import type { Project } from "../../../../db/model/work";
import type { ProjectCopy } from "../../../../db/model/work-actions";
import { refresh } from "../../data/cache";
import { successText } from "../../data/messages";
import type { Values } from "../../data/pending";
import { newId, sendable, valuesOf } from "../../data/writes";
import { day, defineFields, relation, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";
import { projectsApi } from "./project-api";

const allFields = defineFields({
  name: text("Name", { isRequired: true }),
  client_id: relation("Client", "client"),
  start_date: day("Start date", { isRequired: true, hint: "All dates move with it." }),
});

export default function CopyProjectDialog({ project }: { project: Project }): ReactElement {
  const [id] = useState(newId);
  const navigate = useNavigate();
  // Without a start of its own, the original has nothing to count the dates from.
  const fields = allFields.filter(({ name }) => name !== "start_date" || project.start_date);
  const form = useFieldForm(fields, {
    ...valuesOf(project, [...fields.map(({ name }) => name), "client_name"]),
    name: `Copy of ${project.name}`.slice(0, limits.nameLength).toWellFormed(),
  });
  const copy = async (values: Values): Promise<void> => {
    const json: ProjectCopy = { ...sendable("project", values), id };
    await projectsApi[":id"].copy.$post({ param: { id: project.id }, json });
    refresh("task");
    notify.success(successText("project", "created"));
    void navigate(entities.project.href(id));
  };
  return (
    <FormDialog title="Copy project" submitLabel="Copy project" form={form} onSubmit={copy}>
      <FormFields fields={fields} />
      <p className="text-muted">
        The copy gets {counted(project.task_count, "task")}, not yet begun, with their subtasks, owners and
        dependencies.
      </p>
    </FormDialog>
  );
}
