import { Download, Package } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { onboardsService } from "../../../db/model/automation/onboarding-rules";
import { download } from "../data/download";
import { failureText } from "../data/messages";
import { useAllRecords } from "../data/records";
import { openPackageDialog } from "../features/services/package-actions";
import { PackagePeek } from "../features/services/package-peek";
import { ServiceSection } from "../features/services/service-section";
import { CreateButton } from "../kit/form/open-create";
import { Page, PageBody } from "../kit/page";
import { IconButton } from "../ui/button";
import { EmptyState, ErrorState, SkeletonRows } from "../ui/states";

function Services(): ReactNode {
  const { data: packages, error, retry } = useAllRecords("service_package");
  const rules = useAllRecords("automation_rule").data;
  if (!packages)
    return error ? (
      <ErrorState title={failureText("service_package", "load")} error={error} onRetry={retry} />
    ) : (
      <SkeletonRows />
    );
  if (!packages.length) {
    return (
      <EmptyState
        icon={Package}
        title="No packages"
        text="A package holds a price, deliverables and the tasks that onboarding makes."
      >
        <CreateButton entity="service_package" label="Add a package" isMain={false} onPress={openPackageDialog} />
      </EmptyState>
    );
  }
  return [...Map.groupBy(packages, ({ category }) => category)].map(([service, own]) => (
    <ServiceSection
      key={service}
      name={service}
      packages={own}
      rule={rules?.find((rule) => onboardsService(rule, service))}
    />
  ));
}

export function ServicesPage(): ReactElement {
  const actions = (
    <>
      <IconButton
        label="Export as CSV"
        icon={Download}
        onPress={() => download("/service-packages", { format: "csv" }, "service-packages.csv")}
      />
      <CreateButton entity="service_package" label="New package" onPress={openPackageDialog} />
    </>
  );
  return (
    <Page title="Services" actions={actions}>
      <PageBody>
        <Services />
      </PageBody>
      <PackagePeek />
    </Page>
  );
}
