// Runs one request through Revel, and answers with the SQL that it sent instead.
import type { Env } from "../../../worker/lib/context";

/** The statements of one trip to D1. */
export type Trip = { sql: string; params: unknown[] }[];

function recording(database: D1Database, trips: Trip[]): object {
  const statement = (sql: string, params: unknown[] = []) => {
    const real = database.prepare(sql).bind(...params);
    const alone = <Result>(send: () => Result): Result => {
      trips.push([{ sql, params }]);
      return send();
    };
    return {
      sql,
      params,
      real,
      bind: (...values: unknown[]): object => statement(sql, values),
      all: () => alone(() => real.all()),
      raw: () => alone(() => real.raw()),
      run: () => alone(() => real.run()),
    };
  };
  return {
    prepare: statement,
    batch: (statements: ReturnType<typeof statement>[]) => {
      trips.push(statements.map(({ sql, params }) => ({ sql, params })));
      return database.batch(statements.map(({ real }) => real));
    },
  };
}

export default {
  async fetch(request, env, execution): Promise<Response> {
    const bundle = "./index.js";
    const { default: revel } = await import(bundle);
    const trips: Trip[] = [];
    const answer: Response = await revel.fetch(request, { ...env, DB: recording(env.DB, trips) }, execution);
    return answer.ok ? Response.json(trips) : answer;
  },
} satisfies ExportedHandler<Env>;
