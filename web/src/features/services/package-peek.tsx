import type { ReactElement } from "react";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { Tag } from "../../ui/marks";
import { PackageActions } from "./package-actions";
import { describeEffort, describeSteps, packageKind } from "./package-fields";

export function PackagePeek(): ReactElement {
  return (
    <Peek kind={packageKind} actions={(servicePackage) => <PackageActions servicePackage={servicePackage} />}>
      {(servicePackage) => (
        <>
          <Properties
            kind={packageKind}
            record={servicePackage}
            names={["category", "billing", "price", "deliverables", "task_count"]}
          />
          <TextSection kind={packageKind} record={servicePackage} name="description" />
          <TextSection kind={packageKind} record={servicePackage} name="features" />
          <Section title="Task templates">
            {!servicePackage.task_templates.length && (
              <p className="px-2 text-muted">None, so onboarding makes a project without tasks.</p>
            )}
            <ul className="flex flex-col gap-3 px-2">
              {servicePackage.task_templates.map((template) => (
                <li key={template.key}>
                  <p className="flex items-center justify-between gap-2 font-medium">
                    {template.name} <Tag>{template.team}</Tag>
                  </p>
                  <p className="text-muted text-xs first-letter:uppercase">{describeEffort(template)}</p>
                  {describeSteps(template, servicePackage.task_templates).map((line) => (
                    <p key={line} className="break-words text-muted text-xs">
                      {line}
                    </p>
                  ))}
                </li>
              ))}
            </ul>
          </Section>
        </>
      )}
    </Peek>
  );
}
