import clsx from "clsx";
import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { RunOrder, RunOutcome } from "../../../../db/model/billing-run";
import { entities } from "../../../../db/model/entities";
import { PageBody } from "../../kit/page";
import { Button, buttonClass } from "../../ui/button";
import { counted, formatAmount } from "../../ui/format";
import { EmptyState } from "../../ui/states";

export interface Finished extends RunOutcome {
  action: RunOrder["action"];
  hasMore: boolean;
}

function mailNews({ action, items }: Finished): string {
  if (action === "draft") return "Look them over if you like. The next run offers them for issuing.";
  const mailed = items.filter(({ sent_at }) => sent_at).length;
  if (!mailed) return "Nothing was mailed.";
  return `${counted(mailed, "mail is", "mails are")} on the way. You are notified if one cannot be sent.`;
}

export function RunResult({ finished, onBack }: { finished: Finished; onBack: () => void }): ReactElement {
  const { action, items, hasMore } = finished;
  const title = `${counted(items.length, "invoice")} ${action === "draft" ? "drafted" : "issued"}`;
  return (
    <PageBody>
      <div role="status">
        <EmptyState icon={CircleCheck} title={title} text={mailNews(finished)}>
          <Button autoFocus variant={hasMore ? "primary" : "secondary"} onPress={onBack}>
            {hasMore ? "Bill the rest" : "Show what is still due"}
          </Button>
          <Link to="/finance/invoices" className={`${buttonClass()} px-2.5`}>
            Show all invoices
          </Link>
        </EmptyState>
      </div>
      <ul aria-label="Invoices made" className="mx-auto mb-8 max-w-2xl border-t">
        {items.map(({ id, number, client_name, sent_at, total, currency }) => (
          <li key={id} className="border-b">
            <Link
              to={entities.invoice.href(id)}
              className="flex min-h-8 items-center gap-3 px-4 hover:bg-subtle pointer-coarse:min-h-11"
            >
              <span className="shrink-0 text-muted tabular-nums">{number ?? "Draft"}</span>
              <span className="grow truncate font-medium">{client_name}</span>
              {action === "send" && (
                <span className={clsx("shrink-0", sent_at ? "text-muted max-md:hidden" : "text-warning")}>
                  {sent_at ? "Mailed" : "Not mailed"}
                </span>
              )}
              <span className="min-w-24 shrink-0 text-right tabular-nums">{formatAmount(total, currency)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </PageBody>
  );
}
