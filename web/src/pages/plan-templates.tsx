import { CalendarRange } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { failureText } from "../data/messages";
import { useAllRecords } from "../data/records";
import { openTemplateDialog, TemplatePeek, TemplateSection } from "../features/content-plans/template-views";
import { CreateButton } from "../kit/form/open-create";
import { Page, PageBody } from "../kit/page";
import { EmptyState, ErrorState, SkeletonRows } from "../ui/states";

function Templates(): ReactNode {
  const { data: templates, error, retry } = useAllRecords("plan_template");
  if (templates?.length) return templates.map((template) => <TemplateSection key={template.id} template={template} />);
  if (templates)
    return (
      <EmptyState
        icon={CalendarRange}
        title="No templates"
        text="A template is a weekly rhythm of channels, formats and themes. Managers make them."
      >
        <CreateButton entity="plan_template" label="Add a template" isMain={false} onPress={openTemplateDialog} />
      </EmptyState>
    );
  if (!error) return <SkeletonRows />;
  return <ErrorState title={failureText("plan_template", "load")} error={error} onRetry={retry} />;
}

export function PlanTemplatesPage(): ReactElement {
  return (
    <Page
      title="Plan Templates"
      actions={<CreateButton entity="plan_template" label="New template" onPress={openTemplateDialog} />}
    >
      <PageBody>
        <Templates />
      </PageBody>
      <TemplatePeek />
    </Page>
  );
}
