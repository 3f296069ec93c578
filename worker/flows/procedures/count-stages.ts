import { z } from "zod";
import { limits } from "../../../db/model/limits";
import { can } from "../../../db/model/permissions";
import { processStages, type StageEntity } from "../../../db/model/process-stages";
import { clients } from "../../clients/clients";
import { invoices } from "../../invoices/invoices";
import type { Ctx } from "../../lib/context";
import { countMatches } from "../../lib/list";
import type { Resource } from "../../lib/resource";
import { posts } from "../../posts/posts";
import { procedureRuns } from "../../procedures/runs";
import { subscriptions } from "../../retainers/subscriptions";
import { deals } from "../../sales/deals";
import { projects } from "../../work/projects";
import { reports } from "../reports/reports";

export const StageCounts = z.object({
  items: z.array(
    z.object({
      stage: z.string(),
      label: z.string(),
      entity: z.string(),
      filters: z.record(z.string(), z.string()).describe("What lists exactly the records that are counted."),
      count: z.int(),
      count_is_capped: z.boolean(),
    }),
  ),
});
export type StageCounts = z.infer<typeof StageCounts>;

const resources: Record<StageEntity, Resource> = {
  deal: deals,
  client: clients,
  procedure_run: procedureRuns,
  project: projects,
  post: posts,
  report: reports,
  invoice: invoices,
  subscription: subscriptions,
};

/** Those of the stages whose records the actor may read, counted in one trip. */
export async function countStages(ctx: Ctx): Promise<StageCounts> {
  const readable = Object.entries(processStages).filter(([, { entity }]) => can(ctx.actor, "read", entity));
  const items = await Promise.all(
    readable.map(async ([stage, { label, entity, filters }]) => {
      const count = await countMatches(ctx, resources[entity], filters, limits.count + 1);
      return {
        stage,
        label,
        entity,
        filters,
        count: Math.min(count, limits.count),
        count_is_capped: count > limits.count,
      };
    }),
  );
  return { items };
}
