import { Building } from "lucide-react";
import type { ReactElement } from "react";
import type { ClientStatus } from "../../../db/model/vocabulary";
import { clientKind, openNewClient } from "../features/clients/client-fields";
import { ClientPeek, OnboardIfWaiting } from "../features/clients/client-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { ImportLink } from "../kit/import-link";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { EmptyState } from "../ui/states";

interface ClientListProps {
  title: string;
  status?: ClientStatus;
  empty: { title: string; text: string };
}

function ClientList({ title, status, empty }: ClientListProps): ReactElement {
  const clients = useCollection(clientKind, { fixed: { status }, defaults: { sort: "name" } });
  const add = (): void => openNewClient({ status });
  return (
    <Page title={title} actions={<CreateButton entity="client" onPress={add} />}>
      <ViewBar of={clients}>
        <DisplayMenu of={clients} />
      </ViewBar>
      <Table
        of={clients}
        columns={["name", "status", "owner_id", "email", "open_project_count", "created_at"]}
        bulk={["status", "owner_id"]}
        Trailing={OnboardIfWaiting}
        empty={
          <EmptyState icon={Building} {...empty}>
            {status !== "churned" && <CreateButton entity="client" label="Add a client" isMain={false} onPress={add} />}
            {(!status || status === "active") && <ImportLink target="clients" />}
          </EmptyState>
        }
      />
      <ClientPeek />
    </Page>
  );
}

export function ClientsPage(): ReactElement {
  return (
    <ClientList
      title="Clients"
      empty={{
        title: "No clients yet",
        text: "Add a client, then onboard it on a package to get its project and tasks.",
      }}
    />
  );
}

export function OnboardingQueuePage(): ReactElement {
  return (
    <ClientList
      title="Onboarding Queue"
      status="onboarding"
      empty={{ title: "Nobody is waiting", text: "A new client waits here until a manager onboards it on a package." }}
    />
  );
}

export function ActiveClientsPage(): ReactElement {
  return (
    <ClientList
      title="Active Clients"
      status="active"
      empty={{ title: "No active clients", text: "A client becomes active when it is onboarded." }}
    />
  );
}

export function ChurnedClientsPage(): ReactElement {
  return (
    <ClientList
      title="Churned/Archived"
      status="churned"
      empty={{ title: "No churned clients", text: "Set a client's status to Churned to keep its history here." }}
    />
  );
}
