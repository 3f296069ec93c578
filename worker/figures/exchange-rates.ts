import { Hono } from "hono";
import { z } from "zod";
import { ExchangeRates, ExchangeRatesPatch } from "../../db/model/figures";
import { settingsEvent, shownChanges } from "../lib/audit";
import { type Changes, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { invalid } from "../lib/problems";
import { route } from "../lib/route";
import { defineSetting } from "../lib/settings";

// By the currency that they convert into, so that none is misread after the workspace has changed its own.
const stored = defineSetting("exchange_rates", z.record(z.string(), ExchangeRates.shape.rates));

function ownRates({ workspace: { currency } }: Ctx, all: Record<string, ExchangeRates["rates"]>): ExchangeRates {
  return { currency, rates: all[currency] ?? {} };
}

export async function readExchangeRates(ctx: Ctx): Promise<ExchangeRates> {
  return ownRates(ctx, await stored.read(ctx));
}

async function setExchangeRates(ctx: Ctx, { rates: sent }: ExchangeRatesPatch): Promise<Changes<ExchangeRates>> {
  const { currency } = ctx.workspace;
  if (currency in sent) throw invalid({ [`rates.${currency}`]: "The workspace's own currency needs no rate." });
  const [before, updated] = await Promise.all([
    readExchangeRates(ctx),
    stored.update(ctx, (all) => {
      const kept = Object.entries({ ...all[currency], ...sent }).flatMap(([code, rate]) =>
        rate ? [[code, rate]] : [],
      );
      return { ...all, [currency]: Object.fromEntries(kept) };
    }),
  ]);
  const changes = mapAnswer(updated, (all) => ownRates(ctx, all));
  const differing = Object.entries(shownChanges(sent, before.rates, sent)).filter(([, { from, to }]) => from !== to);
  if (!differing.length) return changes;
  return join(changes, settingsEvent(ctx, `Exchange rates into ${currency}`, "updated", Object.fromEntries(differing)));
}

const managing = { needs: "cost.manage", answers: ExchangeRates } as const;

export const exchangeRateRoutes = new Hono<AppEnv>()
  .get("/", route({ ...managing, summary: "Get the rates at which margin is converted" }, readExchangeRates))
  .patch(
    "/",
    route({ ...managing, summary: "Set exchange rates", json: ExchangeRatesPatch }, (ctx, { json }) =>
      commit(ctx, () => setExchangeRates(ctx, json)),
    ),
  );
