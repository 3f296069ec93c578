import { Rocket } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import type { Client } from "../../../../db/model/clients";
import type { SoldPackages } from "../../../../db/model/deal-actions";
import { may } from "../../../../db/model/permissions";
import { get } from "../../data/http";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import type { ButtonProps } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { clientKind } from "./client-fields";

const OnboardDialog = lazy(() => import("./onboard-dialog"));

export async function fetchSoldPrices({ id }: Client): Promise<SoldPackages["prices"]> {
  return (await get<SoldPackages>(`/clients/${id}/sold-packages`)).prices;
}

/** Begins with the packages that the client's won deals have sold. */
async function openOnboarding(client: Client): Promise<void> {
  void openDialog(<OnboardDialog client={client} sold={await fetchSoldPrices(client)} />);
}

export function OnboardButton({ client, ...button }: ButtonProps & { client: Client }): ReactNode {
  return (
    may(useMe(), "client.onboard") && (
      <ActionButton icon={Rocket} {...button} action={() => openOnboarding(client)}>
        {client.status === "active" ? "Add package" : "Onboard"}
      </ActionButton>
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
        names={[
          "status",
          "owner_id",
          "email",
          "phone",
          "website",
          "company_id",
          "contact_id",
          "time_zone",
          "open_project_count",
        ]}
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
