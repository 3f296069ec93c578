import { z } from "zod";
import { BaseRecord, choice, storedDay, storedId } from "./fields";
import { planStatuses, postFormats, priorities } from "./vocabulary";

export const ContentPlan = BaseRecord.extend({
  client_id: storedId,
  client_name: z.string(),
  project_id: storedId.nullable(),
  project_name: z.string().nullable(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  description: z.string(),
  start_date: storedDay,
  end_date: storedDay,
  status: choice(planStatuses),
  priority: choice(priorities),
  content_types: z.array(choice(postFormats)),
  category: z.string().nullable(),
  budget: z.int().nullable().optional(),
  currency: z.string().optional(),
}).meta({ id: "ContentPlan" });
export type ContentPlan = z.infer<typeof ContentPlan>;
