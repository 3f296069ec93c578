import { Check, CircleAlert, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { formatQuantity } from "../../../../db/model/invoice-lines";
import type { Invoice } from "../../../../db/model/invoices";
import { Button } from "../../ui/button";
import { formatAmount, locale } from "../../ui/format";
import { useStore } from "../../ui/store";
import { save } from "./draft-saving";
import { type Draft, type DraftState, hasChanges, typingProblem, withTheirs } from "./draft-state";
import { invoiceKind } from "./invoice-fields";
import { taxesText } from "./tax-choices";

export function SaveStatus({ draft }: { draft: Draft }): ReactElement {
  const state = useStore(draft);
  const isLeftWrong = Object.values(state.typed).some((input) => input?.isLeft);
  const isStuck = isLeftWrong || (hasChanges(state) && (state.clash || state.failure));
  const [Icon, word, look] = isStuck
    ? [CircleAlert, "Not saved", "text-danger"]
    : hasChanges(state) || typingProblem(state)
      ? [LoaderCircle, "Saving", "text-muted *:first:animate-spin"]
      : [Check, "Saved", "text-muted"];
  return (
    <p role="status" className={`flex shrink-0 items-center gap-1 md:mr-1 ${look}`}>
      <Icon />
      <span className="max-md:sr-only">{word}</span>
    </p>
  );
}

function Notice({ children, actions }: { children: ReactNode; actions: ReactNode }): ReactElement {
  return (
    <div
      role="alert"
      className="sticky top-2 z-10 flex flex-wrap items-start gap-2 rounded-md border border-warning bg-surface p-3"
    >
      <TriangleAlert className="mt-0.5 text-warning" />
      <div className="min-w-0 grow basis-60 wrap-anywhere">{children}</div>
      {actions}
    </div>
  );
}

function theirVersion(invoice: Invoice, name: string): string {
  const field = invoiceKind.fields.find((candidate) => candidate.name === name);
  if (field) return `${field.label}: ${field.toText(invoice) || "empty"}`;
  const line = invoice.lines.find(({ id }) => id === name);
  if (!line) return "They removed a line that you changed.";
  const price = `${formatQuantity(line, locale.get())} × ${formatAmount(line.unit_price, invoice.currency)}`;
  return [line.description, price, line.discount_percent && `${line.discount_percent}% off`, taxesText(line.taxes)]
    .filter(Boolean)
    .join(" · ");
}

/** Why the draft is not being saved, where no single input is the cause. */
export function DraftNotices({
  draft,
  state: { basis, clash, failure },
}: {
  draft: Draft;
  state: DraftState;
}): ReactNode {
  const choose = (next: DraftState): void => {
    draft.set({ ...next, clash: undefined });
    void save(draft);
  };
  if (clash) {
    const actions = (
      <>
        <Button onPress={() => choose(withTheirs(draft.get()))}>Keep theirs</Button>
        <Button onPress={() => choose(draft.get())}>Save mine</Button>
      </>
    );
    return (
      <Notice actions={actions}>
        <p className="font-medium">Someone else changed this too. Yours is below, and theirs is:</p>
        <ul className="whitespace-pre-line">
          {clash.names.map((name) => (
            <li key={name}>{theirVersion(basis, name)}</li>
          ))}
        </ul>
      </Notice>
    );
  }
  const isAtInput =
    failure?.at &&
    !["lines", "tax_inclusive"].includes(failure.at) &&
    !/\.(taxes|client_id|package_id)$/.test(failure.at);
  if (!failure || isAtInput) return null;
  return (
    <Notice actions={failure.isPassing && <Button onPress={() => save(draft)}>Retry</Button>}>
      <p className="font-medium">{failure.message}</p>
      {failure.isPassing && (
        <p className="text-muted">What you typed is kept in this tab, and is saved as soon as it can be.</p>
      )}
    </Notice>
  );
}
