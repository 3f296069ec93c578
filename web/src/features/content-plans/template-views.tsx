import { Copy, Pencil } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import type { PlanTemplate } from "../../../../db/model/plan-templates";
import { useMe } from "../../data/me";
import { Peek } from "../../kit/record/peek";
import { TextSection } from "../../kit/record/properties";
import { RecordMenu } from "../../kit/record/record-menu";
import { Section } from "../../kit/record/section";
import { IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { counted } from "../../ui/format";
import { MenuItem } from "../../ui/menu";
import { FillButton } from "./plan-views";
import { Rhythm } from "./rhythm";
import type { TemplateDialogProps } from "./template-dialog";
import { templateKind } from "./template-fields";

const TemplateDialog = lazy(() => import("./template-dialog"));

export function openTemplateDialog(props: TemplateDialogProps = {}): void {
  void openDialog(<TemplateDialog {...props} />);
}

function EditButton({ template }: { template: PlanTemplate }): ReactNode {
  return (
    can(useMe(), "update", "plan_template") && (
      <IconButton label="Edit template" icon={Pencil} onPress={() => openTemplateDialog({ existing: template })} />
    )
  );
}

export function TemplateSection({ template }: { template: PlanTemplate }): ReactElement {
  const { id, name, description, slots } = template;
  return (
    <section aria-label={name} className="flex flex-col gap-2 border-b p-4">
      <header className="flex flex-wrap items-start gap-1">
        <div className="min-w-0 grow basis-64 break-words">
          <h2 className="font-semibold text-section">
            <Link to={entities.plan_template.href(id)} className="hover:underline">
              {name}
            </Link>
            <span className="ml-2 font-normal text-muted text-xs">{counted(slots.length, "slot")} a week</span>
          </h2>
          <p className="line-clamp-3 text-muted">{description}</p>
        </div>
        <FillButton template={template}>Fill a month</FillButton>
        <EditButton template={template} />
        <RecordMenu entity="plan_template" record={template}>
          {can(useMe(), "create", "plan_template") && (
            <MenuItem
              icon={Copy}
              onAction={() => openTemplateDialog({ initial: { name: `${name} (copy)`, description, slots } })}
            >
              Copy template
            </MenuItem>
          )}
        </RecordMenu>
      </header>
      <Rhythm slots={slots} />
    </section>
  );
}

export function TemplatePeek(): ReactElement {
  const actions = (template: PlanTemplate): ReactElement => (
    <>
      <FillButton template={template}>Fill a month</FillButton>
      <EditButton template={template} />
    </>
  );
  return (
    <Peek kind={templateKind} actions={actions}>
      {(template) => (
        <>
          <TextSection kind={templateKind} record={template} name="description" />
          <Section title="Weekly rhythm">
            <Rhythm slots={template.slots} />
          </Section>
        </>
      )}
    </Peek>
  );
}
