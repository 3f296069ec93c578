import { createExecutionContext, createScheduledController, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { inject } from "vitest";
import { createWorker } from "../../../worker/app";
import { resetDatabase } from "./database";

export const origin = "https://revel.test";

/** The loopback server that stands in for every outside service. */
export const outside = inject("outside");

const outsideAddresses = {
  ANTHROPIC_API_URL: outside.models,
  RESEND_API_URL: outside.origin,
  TWILIO_API_URL: outside.origin,
  TURNSTILE_API_URL: outside.origin,
  MICROSOFT_LOGIN_URL: outside.origin,
  GOOGLE_ISSUER: `${outside.origin}/google`,
};

/** The real D1, with each trip counted. `intercept` sees a trip's SQL first, and may throw or stall. */
function metered(meter) {
  const trip = async (statements, send) => {
    meter.trips++;
    await meter.intercept?.(statements.map(({ sql }) => sql).join(";\n"));
    const result = await send();
    for (const { meta } of [result].flat()) meter.rowsRead += meta?.rows_read ?? 0;
    return result;
  };
  const wrap = (sql, real) => ({
    sql,
    real,
    bind: (...values) => wrap(sql, real.bind(...values)),
    ...Object.fromEntries(
      ["all", "raw", "run", "first"].map((method) => [
        method,
        (...args) => trip([{ sql }], () => real[method](...args)),
      ]),
    ),
  });
  return {
    prepare: (sql) => wrap(sql, env.DB.prepare(sql)),
    batch: (statements) => trip(statements, () => env.DB.batch(statements.map(({ real }) => real))),
  };
}

/** The worker on an empty database or a copy of one, with a clock that the test sets. */
export async function startWorker(now = new Date("2027-01-15T10:00:00Z"), copy?) {
  await resetDatabase(copy);
  const clock = {
    now,
    advance: (seconds) => {
      clock.now = new Date(clock.now.getTime() + seconds * 1000);
    },
  };
  const meter = { trips: 0, rowsRead: 0, intercept: undefined };
  const outbox = [];
  const bindings = {
    ...env,
    ...outsideAddresses,
    AI: undefined,
    DB: metered(meter),
    EMAIL: { send: async (mail) => void outbox.push(mail) },
  };
  const worker = createWorker(() => clock.now);
  const run = async (handler, event) => {
    const execution = createExecutionContext();
    const result = await handler(event, bindings, execution);
    await waitOnExecutionContext(execution);
    return result;
  };
  return {
    clock,
    meter,
    bindings,
    outbox,
    fetch: (input, init?) => run(worker.fetch, new Request(new URL(input, origin), init)),
    cron: () => run(worker.scheduled, createScheduledController({ cron: "* * * * *" })),
    /** What some work costs in D1. */
    measure: async (work) => {
      Object.assign(meter, { trips: 0, rowsRead: 0 });
      await work();
      return { trips: meter.trips, rowsRead: meter.rowsRead };
    },
  };
}
