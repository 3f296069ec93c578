import { useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Rate, RateKind } from "../../../../db/model/rates";
import { get } from "../../data/http";
import { useToday } from "../../data/me";
import { attempt, WhenLoaded } from "../../kit/action";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatAmount, formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { ItemList } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { changeRates, RateDialog, RepriceDialog, ratesKey, saveRate } from "./rate-dialogs";

function scopeName({ member_name, client_name }: Rate): string {
  return [member_name, client_name].filter(Boolean).join(" for ") || "Workspace default";
}

/** From the most general to the most specific. */
function byScope(rates: Rate[]): Rate[][] {
  const rank = ({ member_id, client_id }: Rate): number => (client_id ? 2 : 0) + (member_id ? 1 : 0);
  const sorted = rates.toSorted((a, b) => rank(a) - rank(b) || scopeName(a).localeCompare(scopeName(b)));
  return [...Map.groupBy(sorted, ({ member_id, client_id }) => `${member_id} ${client_id}`).values()];
}

async function remove(kind: RateKind, rate: Rate): Promise<void> {
  await changeRates(kind, "DELETE", `/${rate.id}`);
  notify.undoable("Rate deleted", () => attempt(() => saveRate(kind, rate)));
}

/** The rates of one scope, the latest first. */
function Scope({ kind, rates }: { kind: RateKind; rates: Rate[] }): ReactElement | undefined {
  const today = useToday();
  const [latest] = rates;
  const current = rates.find(({ from_date }) => from_date <= today);
  if (!latest) return undefined;
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3 py-1 pr-1 pl-3 md:grid-cols-[minmax(0,1fr)_auto_auto]">
      <span className="flex min-h-control items-center font-medium wrap-anywhere">{scopeName(latest)}</span>
      <ul className="max-md:order-last max-md:col-span-2">
        {rates.map((rate) => (
          <li key={rate.id} className="group flex items-center justify-end gap-3">
            {rate.from_date > today && <Tag>Upcoming</Tag>}
            <span className={rate === current ? "font-medium tabular-nums" : "text-muted tabular-nums"}>
              {rate.amount === null ? "Ends" : formatAmount(rate.amount, rate.currency)}
            </span>
            <span className="w-32 text-muted">from {formatDay(rate.from_date)}</span>
            <IconButton
              label={`Delete the rate from ${formatDay(rate.from_date)} of ${scopeName(rate)}`}
              icon={X}
              className="on-hover"
              onPress={() => attempt(() => remove(kind, rate))}
            />
          </li>
        ))}
      </ul>
      <Button
        variant="quiet"
        aria-label={`Change rate of ${scopeName(latest)}`}
        onPress={() => openDialog(<RateDialog kind={kind} like={latest} />)}
      >
        Change rate
      </Button>
    </li>
  );
}

const noneYet = {
  billing: "No billing rates yet. Start with a default for the workspace: time without a rate cannot be billed.",
  cost: "No cost rates yet. Add one for each person to see the margin of your clients.",
};

export function RateList({ kind }: { kind: RateKind }): ReactElement {
  const query = useQuery({
    queryKey: [...ratesKey, kind],
    queryFn: ({ signal }) => get<{ items: Rate[] }>(`/${kind}-rates`, {}, signal),
    staleTime: 0,
  });
  return (
    <WhenLoaded query={query} what={`the ${kind} rates`}>
      {({ items }) => {
        const [since] = items.map(({ from_date }) => from_date).sort();
        return (
          <>
            {!since && <p className="text-muted">{noneYet[kind]}</p>}
            <ItemList>
              {byScope(items).map((rates) => (
                <Scope key={rates[0]?.id} kind={kind} rates={rates} />
              ))}
            </ItemList>
            <div className="flex flex-wrap gap-2">
              <Button icon={Plus} onPress={() => openDialog(<RateDialog kind={kind} />)}>
                Add {kind} rate
              </Button>
              {since && (
                <Button onPress={() => openDialog(<RepriceDialog kind={kind} since={since} />)}>
                  Apply to logged time
                </Button>
              )}
            </div>
          </>
        );
      }}
    </WhenLoaded>
  );
}
