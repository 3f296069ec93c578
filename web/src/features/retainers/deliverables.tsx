import { Minus, Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { WorkPeriod } from "../../../../db/model/retainer-periods";
import { type DeliverableKind, deliverableKinds } from "../../../../db/model/vocabulary";
import { queryClient, refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import { newId } from "../../data/writes";
import { ActionButton, attempt } from "../../kit/action";
import { IconButton } from "../../ui/button";
import { formatAmount } from "../../ui/format";
import { notify } from "../../ui/toast";
import { workPeriodsApi } from "./retainer-api";
import { countText } from "./retainer-words";

type Tally = WorkPeriod["deliverables"][number];

function withTick(period: WorkPeriod, kind: DeliverableKind, quantity: number): WorkPeriod {
  const deliverables = period.deliverables.map((tally) => {
    const delivered = tally.delivered + (tally.kind === kind ? quantity : 0);
    return { ...tally, delivered, extra: Math.max(0, delivered - tally.promised - tally.carried_over) };
  });
  return { ...period, deliverables };
}

let sending = Promise.resolve();

/** Shows at once. Ticks go one after another, and the counts are read again after the last. */
function tick({ id }: WorkPeriod, kind: DeliverableKind, quantity: number): void {
  const shown = { predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => queryKey[1] === "work-periods" };
  void queryClient.cancelQueries(shown);
  queryClient.setQueriesData<WorkPeriod[]>(shown, (periods) =>
    periods?.map((period) => (period.id === id ? withTick(period, kind, quantity) : period)),
  );
  const mine = sending.then(async () => {
    await attempt(() => workPeriodsApi.deliveries.$post({ param: { id }, json: { id: newId(), kind, quantity } }));
    if (sending === mine) refresh("project");
  });
  sending = mine;
}

function Count({ period, tally }: { period: WorkPeriod; tally: Tally }): ReactElement {
  const { kind, promised, carried_over, delivered, extra, extra_billed } = tally;
  const label = deliverableKinds[kind];
  const owed = promised + carried_over;
  const notes = [
    carried_over > 0 && `${countText(kind, promised)} promised, ${countText(kind, carried_over)} carried over`,
    extra > 0 && `${countText(kind, extra)} extra${extra_billed ? `, ${countText(kind, extra_billed)} billed` : ""}`,
  ].filter(Boolean);
  return (
    <li aria-label={label} className="flex min-w-44 flex-col">
      <div className="flex min-h-control items-center gap-1">
        <span className="text-muted">{label}</span>
        <span className="grow font-medium tabular-nums" aria-live="polite">
          {countText(kind, delivered)} of {countText(kind, owed)}
        </span>
        {kind !== "hour" && period.project_id && (
          <>
            <IconButton
              label={`${label}: take one back`}
              icon={Minus}
              isDisabled={!delivered}
              onPress={() => tick(period, kind, -1)}
            />
            <IconButton label={`${label}: tick one off`} icon={Plus} onPress={() => tick(period, kind, 1)} />
          </>
        )}
      </div>
      <span className="h-1 overflow-hidden rounded-full bg-line">
        <span
          className={`block h-full transition-[width] ${extra ? "bg-warning" : "bg-accent"}`}
          style={{ width: `${Math.min(100, (100 * delivered) / Math.max(1, owed))}%` }}
        />
      </span>
      {notes.length > 0 && <span className="pt-0.5 text-muted text-xs">{notes.join(" · ")}</span>}
    </li>
  );
}

export function Deliverables({ period }: { period: WorkPeriod }): ReactElement {
  return (
    <ul aria-label="Deliverables" className="flex min-w-0 grow flex-wrap gap-x-6 gap-y-2 empty:hidden max-md:*:grow">
      {period.deliverables.map((tally) => (
        <Count key={tally.kind} period={period} tally={tally} />
      ))}
    </ul>
  );
}

/** Those who may not see money get no price, and so no button. */
export function BillExtrasButton({ period }: { period: WorkPeriod }): ReactNode {
  const navigate = useNavigate();
  const total = period.deliverables.reduce((sum, { extra_to_bill }) => sum + (extra_to_bill ?? 0), 0);
  const bill = async (): Promise<void> => {
    const invoice = await answerOf(workPeriodsApi["bill-extras"].$post({ param: { id: period.id } }));
    refresh("invoice", "subscription");
    notify.success("Extras are on a draft invoice", {
      action: { label: "Open", onClick: () => navigate(entities.invoice.href(invoice.id)) },
    });
  };
  return (
    total > 0 &&
    period.currency && <ActionButton action={bill}>Bill extras, {formatAmount(total, period.currency)}</ActionButton>
  );
}
