import type { ReactElement } from "react";
import type { Dashboard, Standing, Tally } from "../../../../db/model/dashboard";
import type { EntityName } from "../../../../db/model/entities";
import { invoicesBehind, retainersBehind } from "../../../../db/model/figure-links";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { counted, formatAmount } from "../../ui/format";
import { countText, listOf } from "./panel";

interface MoneyProps {
  standing: Standing[];
  currency: string;
  today: string;
}

function MoneyTiles({ standing, currency, today }: MoneyProps): ReactElement {
  const own = standing.find((row) => row.currency === currency);
  const amount = (value = 0): string => formatAmount(value, currency);
  const owed = (label: string, part: "outstanding" | "overdue"): ReactElement => {
    const others = standing.filter((row) => row !== own && row[part]).map((row) => row.currency);
    const more = others.length ? `, more in ${others.join(", ")}` : "";
    return (
      <Tile
        label={label}
        value={amount(own?.[part])}
        note={counted(own?.[`${part}_count`] ?? 0, "invoice") + more}
        behind={invoicesBehind.owed(part, { currency }, today)}
        isAlarming={part === "overdue" && Boolean(own?.overdue)}
      />
    );
  };
  return (
    <>
      <Tile
        label="Recurring revenue"
        value={amount(own?.recurring)}
        note="A month, as of today"
        behind={retainersBehind("closing", { from: today, to: today }, currency)}
      />
      {owed("Outstanding", "outstanding")}
      {owed("Overdue invoices", "overdue")}
    </>
  );
}

export function Headlines({ of, currency }: { of: Dashboard; currency: string }): ReactElement {
  const tile = (label: string, entity: EntityName, tally: Tally, note: string, isBad = false): ReactElement => (
    <Tile
      {...{ label, note }}
      value={countText(tally)}
      behind={listOf(entity, tally, label)}
      isAlarming={isBad && tally.count > 0}
    />
  );
  return (
    <Tiles label="Key figures">
      {tile("Due today", "task", of.tasks_due_today, "Of your tasks")}
      {tile("Overdue tasks", "task", of.overdue_tasks, "Of your tasks", true)}
      {tile("Posts due", "post", of.posts_due, "Not yet published", true)}
      {of.money ? (
        <MoneyTiles standing={of.money.standing} currency={currency} today={of.today} />
      ) : (
        tile("Projects at risk", "project", of.projects_at_risk, "Late, behind or blocked")
      )}
    </Tiles>
  );
}
