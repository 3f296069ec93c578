import { z } from "zod";
import { storedId } from "./fields";
import { count } from "./figures";

const PostFigures = z.object({
  planned_count: count.describe("The posts whose day, in their client's time zone, lies in the period."),
  published_count: count,
  due_count: count.describe("Their time has come, and they are not published."),
  reviewed_count: count.describe("They were sent to the client."),
  approved_count: count.describe("They were sent to the client, and hold an approval."),
  approval_seconds: count.describe("From the first request to the approval, summed over approved_count."),
  changed_count: count.describe("They had at least one round of changes."),
  change_rounds: count,
});
export type PostFigures = z.infer<typeof PostFigures>;

const ofClient = { client_id: storedId, client_name: z.string() };

export const contentFigureRows = {
  "posts-by-month": z.object({ month: z.string().describe("YYYY-MM"), ...PostFigures.shape }),
  "posts-by-client": z.object({ ...ofClient, ...PostFigures.shape }),
  "posts-by-plan": z.object({
    plan_id: storedId.nullable(),
    plan_name: z.string().nullable(),
    ...ofClient,
    ...PostFigures.shape,
  }),
};
export type ContentFigureName = keyof typeof contentFigureRows;
export type ContentFigureRow<Name extends ContentFigureName> = z.infer<(typeof contentFigureRows)[Name]>;
