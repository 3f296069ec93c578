import { z } from "zod";
import { amount, BaseRecord, choice, currency, day, id, line, longText, name, storedDay, storedId } from "./fields";
import { limits } from "./limits";
import { planStatuses, postFormats, postMilestones, postStatuses, priorities, taskStatuses } from "./vocabulary";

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
  post_count: z.int(),
  published_count: z.int(),
  progress: z.int().describe("The mean of its posts, from 0 for a slot to 100 for a published one."),
}).meta({ id: "ContentPlan" });
export type ContentPlan = z.infer<typeof ContentPlan>;

export const ContentPlanPatch = z
  .strictObject({
    name,
    project_id: id.nullable(),
    owner_id: id.nullable(),
    description: longText,
    start_date: day,
    end_date: day,
    status: choice(planStatuses),
    priority: choice(priorities),
    content_types: z
      .array(choice(postFormats))
      .max(limits.tags)
      .overwrite((formats) => [...new Set(formats)]),
    category: line(limits.tagLength).nullable(),
    budget: amount.nullable(),
    currency,
  })
  .partial();

export const NewContentPlan = ContentPlanPatch.required({ name: true }).extend({ client_id: id });

export const NewPostTask = z.strictObject({ task_id: id, done_when: choice(postMilestones).default("approved") });
export type NewPostTask = z.infer<typeof NewPostTask>;

export const PostTask = z
  .object({
    post_id: storedId,
    post_name: z.string(),
    post_status: choice(postStatuses),
    task_id: storedId,
    task_name: z.string(),
    task_status: choice(taskStatuses),
    done_when: choice(postMilestones),
  })
  .meta({ id: "PostTask" });
export type PostTask = z.infer<typeof PostTask>;
