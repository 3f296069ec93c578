import type { FigureRow } from "../../../db/model/figures";
import { readDraftsAndTime } from "../../figures/cash";
import { today } from "../../lib/context";
import type { Report } from "../../lib/report";
import { readDue } from "../../retainers/due";

const nothing = { draft_count: 0, draft_total: 0, unbilled_minutes: 0, unbilled_amount: 0, minutes_without_rate: 0 };

/** What retainers have to bill follows from their rules, and is no query that the other figures could make. */
export const readyToBill: Report<FigureRow<"ready-to-bill">> = {
  summary: "Get the drafts, and the time, periods and extras that are on no invoice",
  needs: "invoice.read",
  isOfToday: true,
  read: async (ctx) => {
    const [stored, due] = await Promise.all([readDraftsAndTime(ctx), readDue(ctx, today(ctx))]);
    const currencies = new Set([...stored, ...due].map(({ currency }) => currency));
    return [...currencies].sort().map((currency) => {
      const own = due.filter((item) => item.currency === currency);
      return {
        ...(stored.find((row) => row.currency === currency) ?? { currency, ...nothing }),
        retainer_item_count: own.length,
        retainer_amount: own.reduce((sum, { amount }) => sum + amount, 0),
      };
    });
  },
};
