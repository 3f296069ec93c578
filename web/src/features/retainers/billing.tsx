import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { BilledPeriod } from "../../../../db/model/retainer-periods";
import type { Subscription } from "../../../../db/model/subscriptions";
import { invoiceStatuses } from "../../../../db/model/vocabulary";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { ChoiceMark } from "../../kit/fields/marks";
import { formatAmount, formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Nothing, Part, Row } from "./parts";
import { retainersApi, showOutcome, useBilledPeriods } from "./retainer-api";
import { spanText } from "./retainer-words";

const kindNames = { upgrade: "Upgrade", extra: "Extras" };

function BilledRow({
  retainer: { id, currency },
  period,
}: {
  retainer: Subscription;
  period: BilledPeriod;
}): ReactElement {
  const { kind, invoice_id, invoice_status, invoice_number, overbilled } = period;
  const unskip = (): Promise<void> =>
    showOutcome(
      retainersApi.unskip.$post({ param: { id }, json: { from_date: period.start_date } }),
      "No longer skipped",
    );
  return (
    <Row lead={spanText(period)}>
      <ChoiceMark value={invoice_status ?? "cancelled"} />
      {invoice_id && invoice_status ? (
        <>
          <Link to={entities.invoice.href(invoice_id)} className="link w-28 truncate">
            {invoice_number ?? "Draft invoice"}
          </Link>
          {invoice_number && <span>{invoiceStatuses[invoice_status]}</span>}
        </>
      ) : (
        <>
          <span className="w-28">Skipped</span>
          <ActionButton variant="quiet" className="-ml-2.5" action={unskip}>
            Bill after all
          </ActionButton>
        </>
      )}
      {kind !== "period" && <Tag>{kindNames[kind]}</Tag>}
      <span className={`grow text-right tabular-nums ${period.is_skipped ? "text-muted line-through" : ""}`}>
        {formatAmount(period.amount, currency)}
      </span>
      {overbilled > 0 && (
        <p className="basis-full pb-1.5 text-warning md:pl-50">
          {formatAmount(overbilled, currency)} more than the terms now ask.{" "}
          {invoice_status === "draft"
            ? "Delete the draft, and bill the period again if anything is left to pay."
            : "Make a credit note on the invoice to give it back."}
        </p>
      )}
    </Row>
  );
}

export function Billing({ retainer }: { retainer: Subscription }): ReactElement {
  const periods = useBilledPeriods(retainer.id);
  const next = retainer.next_invoice_date;
  return (
    <Part
      title="Invoices"
      note={next ? `The next one is drafted on ${formatDay(next)}. Amounts are before tax.` : "Amounts are before tax."}
    >
      <WhenLoaded query={periods} what="the invoices">
        {(items) =>
          items.length ? (
            <ol>
              {items.map((period) => (
                <BilledRow key={period.id} retainer={retainer} period={period} />
              ))}
            </ol>
          ) : (
            <Nothing>Nothing has been billed yet.</Nothing>
          )
        }
      </WhenLoaded>
    </Part>
  );
}
