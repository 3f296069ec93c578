import type { ReactElement } from "react";
import { reportSections } from "../../../../db/model/report-vocabulary";
import type { ReportTemplate } from "../../../../db/model/reports";
import { valuesOf } from "../../../../db/model/vocabulary";
import { openCreateDialog } from "../../kit/form/open-create";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { openNewReport, reportTemplateKind } from "./report-fields";

export function openNewReportTemplate(): void {
  const names = ["name", "description", "sections", "commentary"];
  openCreateDialog({ kind: reportTemplateKind, names, initial: { sections: valuesOf(reportSections) } });
}

export function StartReportButton({ template: { id, name } }: { template: ReportTemplate }): ReactElement {
  return <Button onPress={() => openNewReport({ template_id: id, template_name: name })}>Start a report</Button>;
}

export function ReportTemplatePeek(): ReactElement {
  const kind = reportTemplateKind;
  return (
    <Peek kind={kind} actions={(template) => <StartReportButton template={template} />}>
      {(record) => (
        <>
          <Properties kind={kind} record={record} names={["sections"]} />
          <Section title="What the client reads">
            <ol className="list-inside list-decimal px-2 marker:text-muted">
              {record.sections.map((section) => (
                <li key={section} className="py-0.5">
                  {reportSections[section]}
                </li>
              ))}
            </ol>
          </Section>
          <TextSection kind={kind} record={record} name="description" />
          <TextSection kind={kind} record={record} name="commentary" />
        </>
      )}
    </Peek>
  );
}
