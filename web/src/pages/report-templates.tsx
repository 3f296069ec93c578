import { FileChartColumn } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import { reportSections } from "../../../db/model/report-vocabulary";
import type { ReportTemplate } from "../../../db/model/reports";
import { failureText } from "../data/messages";
import { useAllRecords } from "../data/records";
import { openNewReportTemplate, ReportTemplatePeek, StartReportButton } from "../features/reports/template-views";
import { CreateButton } from "../kit/form/open-create";
import { Page, PageBody } from "../kit/page";
import { EmptyState, ErrorState, SkeletonRows } from "../ui/states";

function TemplateCard({ template }: { template: ReportTemplate }): ReactElement {
  const { id, name, description, sections } = template;
  return (
    <li className="flex flex-col items-start gap-3 rounded-lg border p-4 wrap-anywhere">
      <div>
        <h2 className="font-semibold text-section">
          <Link to={entities.report_template.href(id)} className="hover:underline">
            {name}
          </Link>
        </h2>
        <p className="line-clamp-3 sm:min-h-15 text-muted">{description}</p>
      </div>
      <ol aria-label="Sections" className="w-full grow list-inside list-decimal space-y-1 marker:text-muted">
        {sections.map((section) => (
          <li key={section} className="rounded-md bg-subtle px-2 py-1">
            {reportSections[section]}
          </li>
        ))}
      </ol>
      <StartReportButton template={template} />
    </li>
  );
}

function Templates(): ReactNode {
  const { data: templates, error, retry } = useAllRecords("report_template");
  if (!templates)
    return error ? (
      <ErrorState title={failureText("report_template", "load")} error={error} onRetry={retry} />
    ) : (
      <SkeletonRows />
    );
  if (!templates.length)
    return (
      <EmptyState
        icon={FileChartColumn}
        title="No templates"
        text="Without one, a report has every section. Managers make templates."
      />
    );
  return (
    <div className="flex flex-col gap-3 p-4">
      <p className="text-muted">
        A client's first report follows the first template, and each later one follows the report before it.
      </p>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3">
        {templates.map((template) => (
          <TemplateCard key={template.id} template={template} />
        ))}
      </ul>
    </div>
  );
}

export function ReportTemplatesPage(): ReactElement {
  return (
    <Page
      title="Report Templates"
      actions={<CreateButton entity="report_template" label="New template" onPress={openNewReportTemplate} />}
    >
      <PageBody>
        <Templates />
      </PageBody>
      <ReportTemplatePeek />
    </Page>
  );
}
