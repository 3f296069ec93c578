import { ReceiptText } from "lucide-react";
import { type ComponentType, type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { PageBody } from "../../kit/page";
import { buttonClass } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { RunBar } from "./run-bar";
import { RunChoices } from "./run-choices";
import { RunNotes } from "./run-notes";
import { type Finished, RunResult } from "./run-result";
import { RunTable } from "./run-table";
import { type Choice, useChoice, usePreview } from "./use-run";

interface BillingRunProps {
  /** What else the person should know of the drafts that the run takes. */
  Warnings: ComponentType<{ draftIds: string[] }>;
}

interface PreviewProps extends BillingRunProps {
  choice: Choice;
  onDone: (finished: Finished) => void;
}

function Preview({ choice, onDone, Warnings }: PreviewProps): ReactElement {
  const { data: preview, error, refetch, isPlaceholderData } = usePreview(choice);
  if (!preview)
    return error ? <ErrorState title="Failed to load what is due" error={error} onRetry={refetch} /> : <SkeletonRows />;
  const { invoices, until } = preview;
  const draftIds = invoices.flatMap(({ items }) =>
    items.flatMap(({ invoice_id, is_left_out }) => (is_left_out ? [] : (invoice_id ?? []))),
  );
  return (
    <>
      {invoices.length > 0 && <RunBar isBehind={isPlaceholderData} {...{ preview, choice, onDone }} />}
      <PageBody>
        <RunNotes preview={preview} />
        {invoices.length > 0 && <Warnings draftIds={draftIds} />}
        {invoices.length ? (
          <RunTable invoices={invoices} choice={choice} />
        ) : (
          <EmptyState
            icon={ReceiptText}
            title={`Nothing is due by ${formatDay(until)}`}
            text="Retainers' periods and extras, and billable time, wait here until they are invoiced. Pick a later day to bill ahead."
          >
            <Link to="/finance/subscriptions" className={`${buttonClass()} px-2.5`}>
              Show retainers
            </Link>
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}

export function BillingRun({ Warnings }: BillingRunProps): ReactElement {
  const choice = useChoice();
  const [finished, setFinished] = useState<Finished>();
  if (finished) return <RunResult finished={finished} onBack={() => setFinished(undefined)} />;
  return (
    <>
      <RunChoices choice={choice} />
      <Preview Warnings={Warnings} choice={choice} onDone={setFinished} />
    </>
  );
}
