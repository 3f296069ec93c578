import type { ReactElement } from "react";
import type { Client } from "../../../db/model/clients";
import { can } from "../../../db/model/permissions";
import { useMe } from "../data/me";
import { RelatedActivities } from "../features/activities/related-activities";
import { ClientReviewLink } from "../features/approval/review-link";
import { BrandGuidelines } from "../features/clients/brand-guidelines";
import { clientKind } from "../features/clients/client-fields";
import { ClientGoals } from "../features/clients/client-goals";
import { ClientDetails, OnboardButton } from "../features/clients/client-views";
import { ClientPlans } from "../features/content-plans/related-plans";
import { BillingSection, clientBillingKind } from "../features/invoices/client-billing";
import { ClientInvoices } from "../features/invoices/client-invoices";
import { ClientPosts } from "../features/posts/client-posts";
import { ClientRuns } from "../features/procedures/client-runs";
import { ClientReports } from "../features/reports/client-reports";
import { ClientRetainers } from "../features/retainers/client-retainers";
import { DealsOfClient, PartiesOfClient } from "../features/sales/related";
import { openNewProject, projectKind } from "../features/work/project-fields";
import { ProjectPeek, ProjectTable } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";
import { CreateButton } from "../kit/form/open-create";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";

const withBilling = { ...clientKind, fields: [...clientKind.fields, ...clientBillingKind.fields] };

function ClientOverview({ client }: { client: Client }): ReactElement {
  const projects = useCollection(projectKind, { fixed: { client_id: client.id }, defaults: { sort: "-created_at" } });
  const readsInvoices = can(useMe(), "read", "invoice");
  const inherited = { client_id: client.id, client_name: client.name };
  return (
    <div className="flex min-h-0 grow basis-0 max-lg:flex-col max-lg:overflow-y-auto">
      <div className="relative flex min-w-0 flex-col max-lg:shrink-0 lg:grow lg:overflow-y-auto">
        <section aria-label="Projects" className="flex shrink-0 grow basis-72 flex-col overflow-hidden">
          <header className="flex items-center justify-between border-b py-1.5 pr-3 pl-5">
            <h2 className="font-semibold">Projects</h2>
            <CreateButton entity="project" isMain={false} onPress={() => openNewProject(inherited)} />
          </header>
          <ProjectTable
            of={projects}
            inherited={inherited}
            columns={["name", "status", "progress", "end_date", "budget"]}
          />
        </section>
        <ClientPosts client={client} />
        <ClientRetainers client={client} />
        <ClientPlans client={client} />
        <ClientReports client={client} />
        {readsInvoices && <ClientInvoices client={client} />}
        <ClientGoals client={client} />
        <BrandGuidelines client={client} />
        <DealsOfClient client={client} />
        <RelatedActivities entity="client" record={client} />
      </div>
      <section
        aria-label="About the client"
        className="relative shrink-0 pt-2 max-lg:border-t lg:w-[clamp(20rem,100vw-66rem,24rem)] lg:overflow-y-auto lg:border-l"
      >
        <ClientDetails client={client} />
        <ClientRuns client={client} />
        <PartiesOfClient client={client} />
        <ClientReviewLink client={client} />
        {readsInvoices && <BillingSection client={client} />}
        <Conversation kind={withBilling} record={client} />
      </section>
    </div>
  );
}

export function ClientPage(): ReactElement {
  return (
    <RecordPage kind={clientKind} actions={(client) => <OnboardButton client={client} variant="primary" />}>
      {(client) => (
        <>
          <ClientOverview client={client} />
          <ProjectPeek />
        </>
      )}
    </RecordPage>
  );
}
