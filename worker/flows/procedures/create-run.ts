import type { NewProcedureRun, ProcedureRun } from "../../../db/model/procedures";
import { clients } from "../../clients/clients";
import type { Changes } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftNew } from "../../lib/drafts";
import { invalid } from "../../lib/problems";
import { authorize } from "../../lib/resource";
import { startRun } from "../../procedures/start-run";

/** Onboarding can begin with a name alone, and then makes its client. */
export async function createRun(
  ctx: Ctx,
  { client_id, client_name, ...start }: NewProcedureRun,
): Promise<Changes<ProcedureRun>> {
  if (client_id && client_name) throw invalid({ client_name: "Choose a client or name a new one, but not both." });
  if (client_id) return startRun(ctx, { ...start, client_id });
  if (!client_name || start.kind !== "onboarding") throw invalid({ client_id: "Choose a client." });

  authorize(ctx, "create", "client");
  const client = draftNew(ctx, clients, { name: client_name });
  const { id, name } = client.after;
  const started = await startRun(ctx, { ...start, client_id: id }, { entity: "client", id, name, client_id: id });
  return started.records?.length ? { ...started, records: [client, ...started.records] } : started;
}
