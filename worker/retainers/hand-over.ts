import { sql } from "drizzle-orm";
import { subscriptions as table } from "../../db/schema/retainers";
import { answering, type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { readRetainers } from "./read-retainers";
import { saveRetainer } from "./save-retainer";

/** The successor becomes the standing owner wherever the one who leaves was. */
export async function handOverRetainers(ctx: Ctx, fromId: string, toId: string): Promise<Changes<null>> {
  const namesThem = sql`instr(${table.team_owners} || ${table.task_edits}, ${fromId})`;
  const saved = (await readRetainers(ctx, namesThem)).map((retainer) =>
    saveRetainer(ctx, retainer, {
      team_owners: Object.fromEntries(
        Object.entries(retainer.team_owners).map(([team, id]) => [team, id === fromId ? toId : id]),
      ),
      task_edits: retainer.task_edits.map((edit) => (edit.owner_id === fromId ? { ...edit, owner_id: toId } : edit)),
    }),
  );
  return join(answering(null), ...saved);
}
