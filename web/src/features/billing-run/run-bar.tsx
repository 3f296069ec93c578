import { Send } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { RunOrder, RunOutcome, RunPreview } from "../../../../db/model/billing-run";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import { attempt } from "../../kit/action";
import { Button, type ButtonProps } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { counted, formatAmount } from "../../ui/format";
import type { Finished } from "./run-result";
import { type Choice, madeBy, namesWithoutRecipient, runTopics } from "./use-run";

type Action = RunOrder["action"];

function amountsOf({ totals }: RunPreview): string {
  return totals.map(({ total, currency }) => formatAmount(total, currency)).join(" + ");
}

function askToIssue(preview: RunPreview, isSending: boolean): Promise<boolean> {
  const what = `${isSending ? "Issue and send" : "Issue"} ${counted(madeBy(preview).length, "invoice")}`;
  const unreachable = namesWithoutRecipient(preview).join(", ");
  const sentences = [
    `The total is ${amountsOf(preview)}. An issued invoice has its number, and can only be corrected with a credit note.`,
    isSending ? unreachable && `No recipient, so issued but not mailed: ${unreachable}.` : "Nothing is mailed.",
  ];
  return confirm({ title: `${what}?`, text: sentences.join(" "), confirmLabel: what });
}

interface RunBarProps {
  preview: RunPreview;
  choice: Choice;
  /** The preview is still that of earlier choices. */
  isBehind: boolean;
  onDone: (finished: Finished) => void;
}

export function RunBar({ preview, choice, isBehind, onDone }: RunBarProps): ReactElement {
  const [running, setRunning] = useState<Action>();
  const made = madeBy(preview);
  const hasUndrafted = made.some(({ items }) => {
    const included = items.filter(({ is_left_out }) => !is_left_out);
    return included.length > 1 || included[0]?.kind !== "draft";
  });

  const run = async (action: Action): Promise<void> => {
    if (action !== "draft" && !(await askToIssue(preview, action === "send"))) return;
    setRunning(action);
    await attempt(async () => {
      const order: RunOrder = { ...choice, action, fingerprint: preview.fingerprint };
      const { items } = await request<RunOutcome>("POST", "/billing-run", order);
      onDone({ action, items, hasMore: preview.has_more });
    });
    refresh(...runTopics);
    setRunning(undefined);
  };
  const starts = (action: Action, isPossible = true): ButtonProps => ({
    isPending: running === action,
    isDisabled: !isPossible || !made.length || isBehind || (running !== undefined && running !== action),
    onPress: () => void run(action),
  });
  return (
    // Above the list, where no toast covers it. On a phone it is at the thumb.
    <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 bg-subtle px-4 py-2 max-md:order-last max-md:border-t md:border-b">
      <p role="status" aria-busy={isBehind} className="grow tabular-nums aria-busy:opacity-50 max-md:basis-full">
        <span className="font-semibold">{counted(made.length, "invoice")}</span>
        {made.length > 0 && ` · ${amountsOf(preview)}`}
      </p>
      <Button {...starts("draft", hasUndrafted)}>Create drafts</Button>
      <Button {...starts("issue")} variant={preview.can_send ? "secondary" : "primary"}>
        Issue only
      </Button>
      {preview.can_send && (
        <Button {...starts("send")} variant="primary" icon={Send} className="max-md:grow">
          Issue and send
        </Button>
      )}
    </div>
  );
}
