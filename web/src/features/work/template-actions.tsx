// The ways into templates from a project or a task.
import { BookmarkPlus, LayoutTemplate } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import type { TemplateContent } from "../../../../db/model/templates";
import type { Project, Task } from "../../../../db/model/work";
import { get } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { attempt } from "../../kit/action";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { useIsPhone } from "../../ui/hooks";
import { MenuItem } from "../../ui/menu";
import type { ApplyDialogProps } from "./template-apply-dialog";
import type { TemplateDialogProps } from "./template-dialog";

const TemplateDialog = lazy(() => import("./template-dialog"));
const ApplyDialog = lazy(() => import("./template-apply-dialog"));

export function openTemplateEditor(props: TemplateDialogProps): void {
  void openDialog(<TemplateDialog {...props} />);
}

export function openApplyDialog(props: ApplyDialogProps): void {
  void openDialog(<ApplyDialog {...props} />);
}

function saveAsTemplate(entity: "project" | "task", id: string): Promise<void> {
  return attempt(async () => {
    const template = await get<TemplateContent>(`${entities[entity].path}/${id}/as-template`);
    openTemplateEditor({ template, isFromWork: true });
  });
}

export function ProjectFromTemplateButton({ inherited }: { inherited?: Values }): ReactElement {
  const open = (): void => openApplyDialog({ use: "project", initial: inherited });
  return useIsPhone() ? (
    <IconButton label="From template" icon={LayoutTemplate} onPress={open} />
  ) : (
    <Button icon={LayoutTemplate} onPress={open}>
      From template
    </Button>
  );
}

export function ProjectTemplateItems({ project: { id, name } }: { project: Project }): ReactElement {
  return (
    <>
      <MenuItem
        icon={LayoutTemplate}
        onAction={() => openApplyDialog({ use: "tasks", initial: { project_id: id, project_name: name } })}
      >
        Add tasks from a template
      </MenuItem>
      {can(useMe(), "create", "template") && (
        <MenuItem icon={BookmarkPlus} onAction={() => saveAsTemplate("project", id)}>
          Save as template
        </MenuItem>
      )}
    </>
  );
}

function SectionButtons({
  onUse,
  onSave,
  saveLabel,
}: {
  onUse: () => void;
  onSave?: () => void;
  saveLabel: string;
}): ReactNode {
  return (
    <div className="-my-1 flex">
      {can(useMe(), "create", "template") && onSave && (
        <IconButton label={saveLabel} icon={BookmarkPlus} onPress={onSave} />
      )}
      <Button variant="quiet" icon={LayoutTemplate} onPress={onUse}>
        From template
      </Button>
    </div>
  );
}

export function SubtaskTemplateButtons({ task: { id, start_date, subtask_count } }: { task: Task }): ReactElement {
  return (
    <SectionButtons
      saveLabel="Save task as template"
      onUse={() => openApplyDialog({ use: "subtasks", initial: { parent_id: id, ...(start_date && { start_date }) } })}
      onSave={subtask_count ? () => saveAsTemplate("task", id) : undefined}
    />
  );
}

export function ChecklistTemplateButtons({ task: { id, name, checklist } }: { task: Task }): ReactElement {
  const save = (): void =>
    openTemplateEditor({ template: { kind: "checklist", name, items: checklist }, isFromWork: true });
  return (
    <SectionButtons
      saveLabel="Save checklist as template"
      onUse={() => openApplyDialog({ use: "checklist", initial: { task_id: id, task_name: name } })}
      onSave={checklist.length ? save : undefined}
    />
  );
}
