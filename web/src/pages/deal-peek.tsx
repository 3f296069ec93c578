import type { ReactElement } from "react";
import { RelatedActivities } from "../features/activities/related-activities";
import { DealDetails } from "../features/sales/deal-details";
import { dealKind } from "../features/sales/deal-fields";
import { Peek } from "../kit/record/peek";

export function DealPeek(): ReactElement {
  return (
    <Peek kind={dealKind}>
      {(deal) => (
        <>
          <DealDetails deal={deal} />
          <RelatedActivities entity="deal" record={deal} />
        </>
      )}
    </Peek>
  );
}
