import { z } from "zod";
import { entityNames } from "./entities";
import { id, line, moment, name, storedId } from "./fields";
import { limits } from "./limits";

const Summary = z.object({
  entity: z.enum(entityNames),
  id: storedId,
  name: z.string(),
  status: z.string().nullable(),
  context: z.string().nullable().describe("What it belongs to, such as a task's project."),
});

export const SearchHit = Summary.extend({ href: z.string() }).meta({ id: "SearchHit" });
export type SearchHit = z.infer<typeof SearchHit>;

export const TrashEntry = Summary.extend({
  deleted_at: moment,
  deleted_by_name: z.string().nullable().describe("Null for Automation."),
  can_restore: z.boolean().describe("Whether the caller has the right to."),
}).meta({ id: "TrashEntry" });
export type TrashEntry = z.infer<typeof TrashEntry>;

export const SavedView = z
  .object({
    id: storedId,
    name: z.string(),
    path: z.string(),
    query: z.string(),
    is_shared: z.boolean(),
    user_id: storedId,
    user_name: z.string().nullable(),
    created_at: moment,
    updated_at: moment,
    deleted_at: moment.nullable(),
  })
  .meta({ id: "SavedView" });
export type SavedView = z.infer<typeof SavedView>;

export const viewPath = line(300).regex(/^\/(?!\/)[\w/-]*$/, "Give a path of the app, such as /tasks/kanban.");

export const SavedViewPatch = z
  .strictObject({
    name,
    path: viewPath,
    query: line(limits.viewQueryLength).overwrite((query) => query.replace(/^\?/, "")),
    is_shared: z.boolean(),
  })
  .partial();
export type SavedViewPatch = z.infer<typeof SavedViewPatch>;

export const NewSavedView = SavedViewPatch.required({ name: true, path: true }).extend({ id: id.optional() });
export type NewSavedView = z.infer<typeof NewSavedView>;
