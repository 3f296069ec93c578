import { sql } from "drizzle-orm";
import { type Movement, movements } from "../../db/model/figure-words";
import type { FigureRow } from "../../db/model/figures";
import { type Month, monthsOf, untilToday } from "../../db/model/periods";
import { valuesOf } from "../../db/model/vocabulary";
import { today } from "../lib/context";
import { recurringMovements } from "../lib/figure-terms";
import { exact, selectRows } from "../lib/report";
import type { Reports } from "./parts";

type Row = FigureRow<"recurring-revenue">;

/** A null month stands for all that came before the period. */
type Moved = Record<Movement | "change", number> & { currency: string; month: Month | null };

const movementNames = valuesOf(movements);

/** Each month opens with what the one before closed with. */
function monthByMonth(currency: string, moved: Moved[], months: Month[]): Row[] {
  const movedIn = (month: Month | null): Moved | undefined =>
    moved.find((row) => row.currency === currency && row.month === month);
  let closing = movedIn(null)?.change ?? 0;
  const rows = months.map((month) => {
    const [opening, sums] = [closing, movedIn(month)];
    closing = exact(opening + (sums?.change ?? 0));
    const parts = Object.fromEntries(movementNames.map((name) => [name, sums?.[name] ?? 0]));
    return { month, currency, opening, ...parts, closing } as Row;
  });
  return rows.some((row) => row.closing || movedIn(row.month)) ? rows : [];
}

export const recurringReports: Reports<"recurring-revenue"> = {
  "recurring-revenue": {
    summary: "Get how monthly recurring revenue has moved, up to today",
    needs: "subscription.read",
    read: async (ctx, asked) => {
      const period = untilToday(asked, today(ctx));
      const sums = movementNames.map((name) => sql.raw(`sum(iif(movement = '${name}', amount, 0)) as "${name}"`));
      const moved = await selectRows<Moved>(
        ctx,
        ["currency", "month", "change", ...movementNames],
        sql`select currency, iif(day < ${period.from}, null, substr(day, 1, 7)) as month, sum(amount) as change,
          ${sql.join(sums, sql`, `)} from (${recurringMovements}) where day <= ${period.to} group by 1, 2`,
      );
      const currencies = new Set(moved.map(({ currency }) => currency));
      return [...currencies].flatMap((currency) => monthByMonth(currency, moved, monthsOf(period)));
    },
    otherTotals: (rows) => ({ opening: rows[0]?.opening, closing: rows.at(-1)?.closing }),
  },
};
