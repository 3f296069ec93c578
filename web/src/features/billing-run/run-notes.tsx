import clsx from "clsx";
import { Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { RunPreview } from "../../../../db/model/billing-run";
import { formatDuration } from "../../../../db/model/duration";
import { counted } from "../../ui/format";
import { namesWithoutRecipient } from "./use-run";

function Note({ isWarning, children }: { isWarning?: boolean; children: ReactNode }): ReactElement {
  const Icon = isWarning ? TriangleAlert : Info;
  return (
    <li className={clsx("flex gap-2.5", isWarning ? "text-warning" : "text-muted")}>
      <Icon className="mt-0.5 shrink-0" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </li>
  );
}

/** What the run passes over, said before it starts. */
export function RunNotes({ preview }: { preview: RunPreview }): ReactElement {
  const { can_send, has_more, unrated_minutes, other_draft_count } = preview;
  const unreachable = namesWithoutRecipient(preview);
  const marked = preview.invoices.flatMap(({ client_name, unprintable }) =>
    unprintable.length ? [`${client_name} (${unprintable.slice(0, 5).join(" ")})`] : [],
  );
  const hasInvoices = preview.invoices.length > 0;
  return (
    <ul aria-label="Before you start" className="flex flex-col gap-1 border-b px-4 py-2 empty:hidden">
      {!can_send && hasInvoices && (
        <Note isWarning>
          Mail is not set up, so invoices can be issued but not sent. An admin can set it up in Settings.
        </Note>
      )}
      {can_send && unreachable.length > 0 && <Note isWarning>No recipient, so no mail: {unreachable.join(", ")}.</Note>}
      {marked.length > 0 && (
        <Note isWarning>
          The PDF has no font for some characters, and prints a mark in their place: {[...new Set(marked)].join(", ")}.
        </Note>
      )}
      {unrated_minutes > 0 && (
        <Note isWarning>
          {formatDuration(unrated_minutes)} is left out, since it has no billing rate.{" "}
          <Link to="/time/rates" className="link underline">
            Set rates
          </Link>
        </Note>
      )}
      {has_more && <Note isWarning>More is due than one run takes. Bill these, and the rest is shown next.</Note>}
      {other_draft_count > 0 && (
        <Note>
          The run leaves out {counted(other_draft_count, "draft")} with no retainer or time on{" "}
          {other_draft_count === 1 ? "it" : "them"}.{" "}
          <Link to="/finance/invoices?status=draft" className="link underline">
            Show drafts
          </Link>
        </Note>
      )}
    </ul>
  );
}
