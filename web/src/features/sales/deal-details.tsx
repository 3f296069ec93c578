import { ArrowRight, RotateCcw, Trophy } from "lucide-react";
import type { ReactElement } from "react";
import type { Deal } from "../../../../db/model/deals";
import { phaseAfter } from "../../../../db/model/pipeline";
import { dealPhases } from "../../../../db/model/vocabulary";
import { ActionButton } from "../../kit/action";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button } from "../../ui/button";
import { changeStatus } from "./change-status";
import { dealKind } from "./deal-fields";
import { convertDeal, reopenDeal } from "./deal-steps";
import { PartiesOfDeal } from "./related";

function Steps({ deal }: { deal: Deal }): ReactElement {
  const next = phaseAfter(deal.phase);
  if (deal.status !== "open")
    return (
      <ActionButton icon={RotateCcw} action={() => reopenDeal(deal)}>
        Reopen deal
      </ActionButton>
    );
  return (
    <>
      {next && (
        <ActionButton variant="primary" icon={ArrowRight} action={() => convertDeal(deal, next)}>
          Convert to {dealPhases[next].toLowerCase()}
        </ActionButton>
      )}
      <Button variant={next ? "secondary" : "primary"} icon={Trophy} onPress={() => changeStatus(deal, "won")}>
        Win deal
      </Button>
      <Button onPress={() => changeStatus(deal, "lost")}>Mark as lost</Button>
    </>
  );
}

const byStatus = {
  open: ["probability", "expected_close_date", "next_step", "next_step_date"],
  won: ["closed_date"],
  lost: ["closed_date", "lost_reason"],
};

export function DealDetails({ deal }: { deal: Deal }): ReactElement {
  const names = [
    ...["status", "phase", "owner_id", "source", "package_ids", "value", "currency"],
    ...byStatus[deal.status],
    ...["company_id", "contact_id", "other_contact_ids", "client_id", "tags"],
  ];
  return (
    <>
      <div className="flex flex-wrap gap-2 px-5 pb-3">
        <Steps deal={deal} />
      </div>
      <Properties kind={dealKind} record={deal} names={names} />
      <PartiesOfDeal deal={deal} />
      <TextSection kind={dealKind} record={deal} name="notes" />
    </>
  );
}
