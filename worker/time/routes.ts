import { Hono } from "hono";
import { z } from "zod";
import {
  NewBillingRate,
  NewCostRate,
  type NewRate,
  Rate,
  type RateKind,
  Repriced,
  Repricing,
} from "../../db/model/rates";
import {
  NewTimeEntries,
  NewTimeEntry,
  TimeEntry,
  TimeEntryPatch,
  Timer,
  TimerStart,
  TimerStop,
  Timesheet,
  TimesheetCell,
  TimesheetQuery,
  TimeTotals,
} from "../../db/model/time-entries";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { crudRoutes } from "../lib/crud";
import { filterParams } from "../lib/list";
import { createRecords } from "../lib/records";
import { route } from "../lib/route";
import { timeEntries } from "./entries";
import { deleteRate, readRates, setRate } from "./rates";
import { reprice } from "./reprice";
import { setCell } from "./set-cell";
import { readTimer, startTimer, stopForgottenTimers, stopTimer } from "./timer";
import { readTimesheet } from "./timesheet";
import { totalTime } from "./totals";

const entryRoutes = new Hono<AppEnv>()
  .get(
    "/totals",
    route(
      {
        summary: "Total the time entries that match a filter",
        needs: "time_entry.read",
        query: z.strictObject(filterParams(timeEntries)).partial(),
        answers: TimeTotals,
      },
      (ctx, { query }) => totalTime(ctx, query),
    ),
  )
  .post(
    "/bulk-create",
    route(
      {
        summary: "Create many time entries, all or none",
        needs: "time_entry.create",
        json: NewTimeEntries,
        answers: z.object({ items: z.array(TimeEntry) }),
        status: 201,
      },
      async (ctx, { json }) => ({ items: await commit(ctx, () => createRecords(ctx, timeEntries, json.items)) }),
    ),
  )
  .route("/", crudRoutes(timeEntries, NewTimeEntry, TimeEntryPatch));

export const timerRoutes = new Hono<AppEnv>()
  .get("/", route({ summary: "Get one's running timer", needs: "time_entry.read", answers: Timer }, readTimer))
  .post(
    "/start",
    route(
      {
        summary: "Start a timer, and stop the one that runs",
        needs: "time_entry.create",
        json: TimerStart,
        answers: TimeEntry,
        status: 201,
      },
      (ctx, { json }) => commit(ctx, () => startTimer(ctx, json)),
    ),
  )
  .post(
    "/stop",
    route(
      { summary: "Stop one's timer", needs: "time_entry.update", json: TimerStop, answers: Timer },
      (ctx, { json }) => commit(ctx, () => stopTimer(ctx, json.id)),
    ),
  );

export const timesheetRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      { summary: "Get a person's week", needs: "time_entry.read", query: TimesheetQuery, answers: Timesheet },
      (ctx, { query }) => readTimesheet(ctx, query),
    ),
  )
  .put(
    "/cell",
    route(
      {
        summary: "Set a day's total for one task, project or client",
        needs: "time_entry.update",
        json: TimesheetCell,
        status: 204,
      },
      (ctx, { json }) => commit(ctx, () => setCell(ctx, json)),
    ),
  );

function rateRoutes(
  kind: RateKind,
  needs: "billing_rate.manage" | "cost.manage",
  input: z.ZodType<NewRate>,
): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get(
      "/",
      route({ summary: `List all ${kind} rates`, needs, answers: z.object({ items: z.array(Rate) }) }, async (ctx) => ({
        items: await readRates(ctx, kind),
      })),
    )
    .post(
      "/",
      route(
        { summary: `Set a ${kind} rate from a day on`, needs, json: input, answers: Rate, status: 201 },
        (ctx, { json }) => commit(ctx, () => setRate(ctx, kind, json)),
      ),
    )
    .post(
      "/apply",
      route(
        { summary: `Give time entries the ${kind} rates of their days`, needs, json: Repricing, answers: Repriced },
        (ctx, { json }) => reprice(ctx, kind, json),
      ),
    )
    .delete(
      "/:id",
      route({ summary: `Delete a ${kind} rate`, needs, answers: Rate }, (ctx, { id }) =>
        commit(ctx, () => deleteRate(ctx, kind, id)),
      ),
    );
}

export const timeArea: Area = {
  routes: {
    "/time-entries": entryRoutes,
    "/timer": timerRoutes,
    "/timesheet": timesheetRoutes,
    "/billing-rates": rateRoutes("billing", "billing_rate.manage", NewBillingRate),
    "/cost-rates": rateRoutes("cost", "cost.manage", NewCostRate),
  },
  chores: [stopForgottenTimers],
};
