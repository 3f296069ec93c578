import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { subscriptionStatuses } from "../../../../db/model/vocabulary";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { Section } from "../../kit/record/section";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatDay } from "../../ui/format";
import { ConcernMark } from "./concerns";
import { EndRetainersDialog } from "./end-retainers-dialog";
import { openNewRetainer, outlivesClient } from "./retainer-fields";
import { monthlyText } from "./retainer-words";

function RetainerList({ client }: { client: Client }): ReactElement {
  const retainers = useAllRecords("subscription", { client_id: client.id });
  const outliving = retainers.data?.filter(outlivesClient) ?? [];
  const add = (): void => openNewRetainer({ client_id: client.id, client_name: client.name });
  return (
    <Section title="Retainers" action={<IconButton label="New retainer" icon={Plus} onPress={add} />}>
      {retainers.data?.length === 0 && (
        <p className="px-2 text-muted">None yet. Onboarding on a monthly package starts one.</p>
      )}
      <ShortList of={retainers}>
        {(items) =>
          items.map((retainer) => (
            <li key={retainer.id}>
              <Link
                to={entities.subscription.href(retainer.id)}
                className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 rounded-md px-2 py-1 hover:bg-hover"
              >
                <ChoiceMark value={retainer.status} />
                <span className="truncate font-medium">{retainer.package_name}</span>
                <span className="text-right tabular-nums">{monthlyText(retainer.price, retainer.currency)}</span>
                <span className="col-span-2 col-start-2 flex flex-wrap justify-between gap-x-2 text-muted text-xs">
                  {subscriptionStatuses[retainer.status]}
                  {retainer.end_date && `, last day ${formatDay(retainer.end_date)}`}
                  {!retainer.end_date &&
                    retainer.next_invoice_date &&
                    `, next invoice ${formatDay(retainer.next_invoice_date)}`}
                  <ConcernMark record={retainer} />
                </span>
              </Link>
            </li>
          ))
        }
      </ShortList>
      {outliving.length > 0 && (
        <Button className="ml-2 self-start" onPress={() => openDialog(<EndRetainersDialog retainers={outliving} />)}>
          End retainers
        </Button>
      )}
    </Section>
  );
}

export function ClientRetainers({ client }: { client: Client }): ReactNode {
  return can(useMe(), "read", "subscription") && <RetainerList client={client} />;
}
