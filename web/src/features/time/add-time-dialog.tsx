import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { isDay } from "../../../../db/model/days";
import { formatDuration } from "../../../../db/model/duration";
import type { Invoice } from "../../../../db/model/invoices";
import type { TimeLine, UnbilledTime } from "../../../../db/model/unbilled-time";
import { storeRecords } from "../../data/cache";
import { get, request } from "../../data/http";
import { useToday } from "../../data/me";
import { inTurn } from "../../data/pending";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { formatAmount, formatDay } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { ItemList } from "../../ui/settings";
import { notify } from "../../ui/toast";

export interface AddTimeProps {
  invoice: Pick<Invoice, "id">;
  onAdded?: (invoice: Invoice) => void;
}

function LineChoice({
  line,
  isChosen,
  onToggle,
}: {
  line: TimeLine;
  isChosen: boolean;
  onToggle: () => void;
}): ReactElement {
  const days = [...new Set([line.first_date, line.last_date])].map((day) => formatDay(day)).join(" – ");
  return (
    <li>
      <label className="flex gap-3 px-3 py-2">
        <input type="checkbox" checked={isChosen} onChange={onToggle} className="mt-[3px] size-3.5 shrink-0" />
        <span className="min-w-0 grow wrap-anywhere">
          <span className="font-medium">{line.project_name ?? "Time without a project"}</span>
          <span className="block text-muted text-xs">
            {line.client_name} · {days}
          </span>
        </span>
        <span className="shrink-0 text-right tabular-nums">
          <span className="font-medium">{formatAmount(line.amount, line.currency)}</span>
          <span className="block text-muted text-xs">
            {formatDuration(line.minutes)} at {formatAmount(line.rate, line.currency)}
          </span>
        </span>
      </label>
    </li>
  );
}

function LeftOut({ time }: { time: UnbilledTime }): ReactElement {
  const close = useCloseDialog();
  return (
    <ul className="flex flex-col gap-1 text-warning empty:hidden">
      {time.unrated_minutes > 0 && (
        <li>
          {formatDuration(time.unrated_minutes)} is left out, since it has no billing rate.{" "}
          <Link to="/time/rates" onClick={close} className="link underline">
            Set rates
          </Link>
        </li>
      )}
      {time.other_currencies.map(({ currency, minutes }) => (
        <li key={currency}>
          {formatDuration(minutes)} is left out, since its rate is in {currency}. Bill it on an invoice in {currency}.
        </li>
      ))}
    </ul>
  );
}

export default function AddTimeDialog({ invoice: { id }, onAdded }: AddTimeProps): ReactElement {
  const close = useCloseDialog();
  const [until, setUntil] = useState(useToday());
  const [include_covered, setIncludesCovered] = useState(false);
  const [skipped, setSkipped] = useState<string[]>([]);
  const query = useQuery({
    queryKey: ["time_entry", "unbilled", id, until, include_covered],
    queryFn: ({ signal }) =>
      get<UnbilledTime>(`/invoices/${id}/unbilled-time`, { until, include_covered: String(include_covered) }, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const chosen = query.data?.lines.filter(({ key }) => !skipped.includes(key)) ?? [];
  const total = (field: "minutes" | "amount"): number => chosen.reduce((sum, line) => sum + line[field], 0);

  const add = async (): Promise<void> => {
    const choice = { until, include_covered, keys: chosen.map(({ key }) => key) };
    const invoice = await inTurn(() => request<Invoice>("POST", `/invoices/${id}/add-time`, choice));
    storeRecords("invoice", [invoice]);
    onAdded?.(invoice);
    notify.success("Time added to the draft");
    close();
  };
  return (
    <Dialog title="Add unbilled time" width="medium">
      <DialogBody>
        <Labelled label="Up to and including" className="w-44">
          {(control) => (
            <input
              {...control}
              type="date"
              className="input"
              defaultValue={until}
              onChange={({ target }) => isDay(target.value) && setUntil(target.value)}
            />
          )}
        </Labelled>
        <WhenLoaded query={query} what="the unbilled time">
          {(time) => (
            <>
              {!time.lines.length && (
                <p className="text-muted">There is no time to bill to this client up to that day.</p>
              )}
              <ItemList>
                {time.lines.map((line) => (
                  <LineChoice
                    key={line.key}
                    line={line}
                    isChosen={chosen.includes(line)}
                    onToggle={() =>
                      setSkipped(
                        chosen.includes(line) ? [...skipped, line.key] : skipped.filter((key) => key !== line.key),
                      )
                    }
                  />
                ))}
              </ItemList>
              <LeftOut time={time} />
              {time.covered_minutes > 0 && (
                <label className="flex items-center gap-2">
                  <input
                    type="checkbox"
                    checked={include_covered}
                    onChange={({ target }) => setIncludesCovered(target.checked)}
                    className="size-3.5 shrink-0"
                  />
                  Also offer {formatDuration(time.covered_minutes)} that a retainer covers
                </label>
              )}
            </>
          )}
        </WhenLoaded>
      </DialogBody>
      <DialogFooter>
        <p role="status" className="grow font-medium tabular-nums">
          {chosen[0] && `${formatDuration(total("minutes"))} · ${formatAmount(total("amount"), chosen[0].currency)}`}
        </p>
        <Button onPress={close}>Cancel</Button>
        <ActionButton variant="primary" isDisabled={!chosen.length || query.isPlaceholderData} action={add}>
          Add time
        </ActionButton>
      </DialogFooter>
    </Dialog>
  );
}
