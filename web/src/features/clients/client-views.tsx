import { Rocket } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import type { Client } from "../../../../db/model/clients";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button, type ButtonProps } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { clientKind } from "./client-fields";

const OnboardDialog = lazy(() => import("./onboard-dialog"));

export function OnboardButton({ client, ...button }: ButtonProps & { client: Client }): ReactNode {
  return (
    may(useMe(), "client.onboard") && (
      <Button icon={Rocket} {...button} onPress={() => openDialog(<OnboardDialog client={client} />)}>
        {client.status === "active" ? "Add package" : "Onboard"}
      </Button>
    )
  );
}

export function OnboardIfWaiting({ record }: { record: Client }): ReactNode {
  return record.status === "onboarding" && <OnboardButton client={record} className="pointer-fine:!h-6" />;
}

export function ClientDetails({ client }: { client: Client }): ReactElement {
  return (
    <>
      <Properties
        kind={clientKind}
        record={client}
        names={["status", "owner_id", "email", "phone", "website", "open_project_count"]}
      />
      <TextSection kind={clientKind} record={client} name="notes" />
    </>
  );
}

export function ClientPeek(): ReactElement {
  return (
    <Peek kind={clientKind} actions={(client) => <OnboardButton client={client} />}>
      {(client) => <ClientDetails client={client} />}
    </Peek>
  );
}
