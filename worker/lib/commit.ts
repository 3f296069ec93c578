import type { Ctx } from "./context";
import { startJobs } from "./jobs";
import { type Verb, writeBatch } from "./write-batch";

/** The one way to write: all of a verb's changes or none, then the signal to the room, then its jobs. */
export async function commit<Result>(ctx: Ctx, verb: Verb<Result>): Promise<Result> {
  const { result, newJobs } = await writeBatch(ctx, verb);
  startJobs(ctx, newJobs);
  return result;
}
