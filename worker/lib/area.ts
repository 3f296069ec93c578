import type { Hono } from "hono";
import type { AppEnv, BaseCtx } from "./context";
import type { JobKind } from "./jobs";

/** What an area or a flow adds to the worker. */
export interface Area {
  /** By their path below `/api/v1`. */
  routes?: Record<string, Hono<AppEnv>>;
  jobKinds?: JobKind[];
  /** Run on each cron tick. A tick may be late, missed or repeated, so a chore works out what is due. */
  chores?: ((ctx: BaseCtx) => Promise<void>)[];
}
