import { Send } from "lucide-react";
import type { ReactElement } from "react";
import type { BulkRequestResult } from "../../../../db/model/reviews";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import { writesAnswered } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, openDialog, useCloseDialog } from "../../ui/dialog";
import { counted } from "../../ui/format";
import { approvalApi } from "./approval-api";
import { ReviewLink } from "./review-link";

function ResultDialog({ requested_ids, skipped, links }: BulkRequestResult): ReactElement {
  const count = requested_ids.length;
  return (
    <Dialog title={count ? `${counted(count, "post is", "posts are")} ready for review` : "No post could be sent"}>
      <DialogBody>
        {count > 0 && <p className="text-muted">Send each client their link, so they know.</p>}
        {links.map(({ client_id, client_name }) => (
          <ReviewLink key={client_id} clientId={client_id} label={`Link for ${client_name}`} />
        ))}
        {skipped.length > 0 && (
          <section>
            <h3 className="font-medium">Left as they are</h3>
            <ul className="wrap-anywhere text-muted">
              {skipped.map(({ id, detail }) => (
                <li key={id}>{detail}</li>
              ))}
            </ul>
          </section>
        )}
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" onPress={useCloseDialog()}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

/** For the bar under a list's selected posts. */
export function BulkRequestButton({ load }: { load: () => Promise<readonly { id: string }[]> }): ReactElement {
  const ask = async (): Promise<void> => {
    await writesAnswered();
    const json = { ids: (await load()).map(({ id }) => id) };
    const result = await answerOf(approvalApi["bulk-request-approval"].$post({ json }));
    refresh("post", "client");
    void openDialog(<ResultDialog {...result} />);
  };
  return (
    <ActionButton icon={Send} action={ask}>
      Ask for approval
    </ActionButton>
  );
}
