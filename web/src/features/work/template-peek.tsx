import { Copy, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { limits } from "../../../../db/model/limits";
import { can } from "../../../../db/model/permissions";
import type { Template } from "../../../../db/model/templates";
import { useMe } from "../../data/me";
import { Peek } from "../../kit/record/peek";
import { TextSection } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { Button, type ButtonProps, IconButton } from "../../ui/button";
import { openApplyDialog, openTemplateEditor } from "./template-actions";
import { factsOf, workTemplateKind } from "./template-fields";
import { ItemList, TemplateOutline } from "./template-outline";

const usualUse = { project: "project", task: "tasks", checklist: "checklist" } as const;

export function ApplyButton({ template, ...button }: { template: Template } & ButtonProps): ReactElement {
  return (
    <Button {...button} onPress={() => openApplyDialog({ use: usualUse[template.kind], template })}>
      Use template
    </Button>
  );
}

function Actions({ template }: { template: Template }): ReactElement {
  const me = useMe();
  const { id: _original, ...content } = template;
  const name = `Copy of ${template.name}`.slice(0, limits.nameLength).toWellFormed();
  return (
    <>
      <ApplyButton template={template} variant="primary" />
      {can(me, "update", "template") && (
        <IconButton label="Edit template" icon={Pencil} onPress={() => openTemplateEditor({ template })} />
      )}
      {can(me, "create", "template") && (
        <IconButton
          label="Copy template"
          icon={Copy}
          onPress={() => openTemplateEditor({ template: { ...content, name } })}
        />
      )}
    </>
  );
}

export function WorkTemplatePeek(): ReactElement {
  return (
    <Peek kind={workTemplateKind} actions={(template) => <Actions template={template} />}>
      {(template) => (
        <>
          <TextSection kind={workTemplateKind} record={template} name="description" />
          <Section
            title={template.kind === "checklist" ? "Checklist" : "Schedule"}
            action={<span className="pr-2 text-muted text-xs">{factsOf(template)}</span>}
          >
            <div className="px-2">
              {template.kind === "checklist" ? (
                <ItemList items={template.items} />
              ) : (
                <TemplateOutline tasks={template.tasks} isDetailed />
              )}
            </div>
          </Section>
        </>
      )}
    </Peek>
  );
}
