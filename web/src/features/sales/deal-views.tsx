import { Handshake } from "lucide-react";
import { createContext, type ReactElement, use } from "react";
import type { PhaseTotal } from "../../../../db/model/deal-actions";
import { type DealPhase, dealPhases } from "../../../../db/model/vocabulary";
import type { RecordGroup } from "../../data/groups";
import { Board } from "../../kit/board/board";
import type { Collection } from "../../kit/collection/use-collection";
import { CreateButton } from "../../kit/form/open-create";
import { formatAmount } from "../../ui/format";
import { DealCardDetails } from "./deal-marks";
import { EmptyList } from "./empty-list";
import { openNewLead } from "./new-records";
import { useAnswer } from "./sales-api";

export function NewDealButton({ phase, isMain }: { phase: DealPhase; isMain?: boolean }): ReactElement {
  const noun = dealPhases[phase].toLowerCase();
  const label = isMain ? `New ${noun}` : `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  return <CreateButton entity="deal" label={label} isMain={Boolean(isMain)} onPress={() => openNewLead({ phase })} />;
}

const whatTheyAre: Record<DealPhase, [title: string, text: string]> = {
  lead: [
    "No open leads",
    "A lead is anyone who may become a client. One form takes the person, the company and what they want.",
  ],
  prospect: ["No open prospects", "Convert a lead once you have spoken and it looks like a fit."],
  opportunity: ["No open opportunities", "Convert a prospect once there is a need, a budget and packages to propose."],
  deal: [
    "No open deals",
    "Convert an opportunity once the offer is out. Winning it makes the client and its projects.",
  ],
};

export function NoDeals({ phase = "lead", title }: { phase?: DealPhase; title?: string }): ReactElement {
  const [usualTitle, text] = whatTheyAre[phase];
  return (
    <EmptyList
      icon={Handshake}
      title={title ?? usualTitle}
      text={text}
      importing={phase === "lead" ? "leads" : "deals"}
    >
      <NewDealButton phase={phase} />
    </EmptyList>
  );
}

const Totals = createContext<PhaseTotal[]>([]);

/** One line for each currency. Every column has room for as many as the fullest, so that their cards line up. */
function PhaseTotals({ group }: { group: RecordGroup<unknown> }): ReactElement {
  const byPhase = Map.groupBy(
    use(Totals).filter(({ value }) => value > 0),
    ({ phase }): string => phase,
  );
  const lines = Math.max(1, ...[...byPhase.values()].map(({ length }) => length));
  return (
    <div className="mb-1 shrink-0 px-3 text-xs tabular-nums" style={{ minHeight: `${lines}rem` }}>
      {byPhase.get(group.key)?.map(({ currency, value, weighted_value }) => (
        <p key={currency} className="flex flex-wrap justify-between gap-x-2">
          <span className="font-medium">{formatAmount(value, currency)}</span>
          <span className="text-muted">{formatAmount(weighted_value, currency)} weighted</span>
        </p>
      ))}
    </div>
  );
}

export function PipelineBoard({ of }: { of: Collection<"deal"> }): ReactElement {
  const totals = useAnswer<{ items: PhaseTotal[] }>(["deal"], "/deals/totals", of.params).data;
  return (
    <Totals value={totals?.items ?? []}>
      <Board
        of={of}
        by="phase"
        sort="position"
        Details={DealCardDetails}
        ColumnNote={PhaseTotals}
        onAdd={openNewLead}
        empty={<NoDeals title="Nothing in the pipeline" />}
      />
    </Totals>
  );
}
