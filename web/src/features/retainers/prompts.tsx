// What about a retainer waits for a person.
import { RefreshCw } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Subscription } from "../../../../db/model/subscriptions";
import { ActionButton } from "../../kit/action";
import { Button, buttonClass } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { Prompt } from "./parts";
import { renew, useWorkPeriods } from "./retainer-api";
import { outlivesClient } from "./retainer-fields";
import { leftOpenText } from "./retainer-words";
import { EndDialog } from "./term-dialogs";

export function Prompts({ retainer }: { retainer: Subscription }): ReactElement {
  const unclosed = useWorkPeriods({ subscription_id: retainer.id }).data?.filter(({ needs_closing }) => needs_closing);
  return (
    <>
      {retainer.problem && (
        <Prompt text={`${retainer.problem} Revel tries again every hour.`}>
          <ActionButton icon={RefreshCw} action={() => renew(retainer.id, "Retainer renewed")}>
            Try again now
          </ActionButton>
        </Prompt>
      )}
      {outlivesClient(retainer) && (
        <Prompt text={`${retainer.client_name} has churned, but this retainer goes on making work and invoices.`}>
          <Button onPress={() => openDialog(<EndDialog retainer={retainer} />)}>End retainer</Button>
        </Prompt>
      )}
      {unclosed?.map((period) => (
        <Prompt key={period.id} text={leftOpenText(period)}>
          <Link to={entities.project.href(period.project_id ?? "")} className={`${buttonClass()} px-2.5`}>
            Choose what to carry over
          </Link>
        </Prompt>
      ))}
    </>
  );
}
