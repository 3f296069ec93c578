// The routes that resources share. An area mounts those it wants and adds its named actions.
import { Hono } from "hono";
import { z } from "zod";
import { entities } from "../../db/model/entities";
import { type BaseRecord, GroupList, id, pageOf } from "../../db/model/fields";
import { HistoryEvent } from "../../db/model/history";
import { limits } from "../../db/model/limits";
import { type Action, type Permission, permissionFor } from "../../db/model/permissions";
import { ByFilterResult, byFilterFields, deleteMatching, sharedValues, updateMatching } from "./bulk-by-filter";
import type { Changes } from "./changes";
import { commit } from "./commit";
import type { AppEnv, Ctx } from "./context";
import { exportCsv } from "./csv";
import { groupsQuery, listGroups } from "./groups";
import { HistoryQuery, historyOf } from "./history";
import { list, listQuery } from "./list";
import { load } from "./load";
import { moveRecord, type Ordered, placeFields } from "./ordering";
import { createRecords, type Edit, single, updateRecords } from "./records";
import { present, type Resource } from "./resource";
import { route } from "./route";
import { restoreRecords, trashRecords } from "./trash";

type Routes = Hono<AppEnv>;
type InputOf<Item> = z.ZodObject & z.ZodType<Partial<Item>>;

export function needs(action: Action, { entity }: Pick<Resource, "entity">): Permission {
  const permission = permissionFor(action, entity);
  if (!permission) throw new Error(`The table of permissions has no ${entity}.${action}`);
  return permission;
}

function shapeOf<Item extends BaseRecord>(resource: Resource<Item>): z.ZodType<BaseRecord> {
  return resource.shape;
}

function many(resource: Resource): z.ZodType<{ items: BaseRecord[] }> {
  return z.object({ items: z.array(resource.shape) });
}

/** A patch, with the old values that its editor may name. */
export function withExpected<Patch extends z.ZodObject>(resource: Resource, patch: Patch): Patch {
  const fields = Object.entries(resource.shape.shape).filter(
    ([field]) => field in patch.shape || field === "updated_at",
  );
  const expected = z
    .strictObject(Object.fromEntries(fields))
    .partial()
    .describe("409 if one of these fields has another value by now.");
  return patch.extend({ expected: expected.optional() }) as z.ZodObject as Patch;
}

export function readRoutes(resource: Resource): Routes {
  const { label, plural } = entities[resource.entity];
  const read = needs("read", resource);
  return new Hono<AppEnv>()
    .get(
      "/",
      route(
        { summary: `List ${plural}`, needs: read, query: listQuery(resource), answers: pageOf(resource.shape) },
        (ctx, { query }) => (query.format === "csv" ? exportCsv(ctx, resource, query) : list(ctx, resource, query)),
      ),
    )
    .get(
      "/groups",
      route(
        { summary: `Count ${plural} by group`, needs: read, query: groupsQuery(resource), answers: GroupList },
        (ctx, { query }) => listGroups(ctx, resource, query),
      ),
    )
    .get(
      "/:id",
      route({ summary: `Get one ${label}`, needs: read, answers: resource.shape }, async (ctx, { id }) =>
        present(ctx, resource, await load(ctx, resource, id)),
      ),
    )
    .get(
      "/:id/history",
      route(
        { summary: `List the events of one ${label}`, needs: read, query: HistoryQuery, answers: pageOf(HistoryEvent) },
        (ctx, { id, query }) => historyOf(ctx, resource, id, query),
      ),
    );
}

export function createRoutes<Item extends BaseRecord>(
  resource: Resource<Item>,
  input: InputOf<Item>,
  create = (ctx: Ctx, inputs: Partial<Item>[]): Promise<Changes<Item[]>> => createRecords(ctx, resource, inputs),
): Routes {
  const json = input.extend({ id: id.optional().describe("Sending the same id again gives the same record.") });
  return new Hono<AppEnv>().post(
    "/",
    route(
      {
        summary: `Create one ${entities[resource.entity].label}`,
        needs: needs("create", resource),
        json,
        answers: shapeOf(resource),
        status: 201,
      },
      (ctx, { json }) => commit(ctx, async () => single(await create(ctx, [json as Partial<Item>]))),
    ),
  );
}

export function updateRoutes<Item extends BaseRecord>(
  resource: Resource<Item>,
  patch: InputOf<Item>,
  update = (ctx: Ctx, edits: Edit<Item>[]): Promise<Changes<Item[]>> => updateRecords(ctx, resource, edits),
): Routes {
  const { label, plural } = entities[resource.entity];
  const json = withExpected(resource, patch as z.ZodObject);
  const items = z
    .array(json.extend({ id }))
    .min(1)
    .max(limits.bulk)
    .refine((edits) => new Set(edits.map((edit) => edit.id)).size === edits.length, "Name each record once.");
  const permission = needs("update", resource);
  return new Hono<AppEnv>()
    .patch(
      "/:id",
      route(
        { summary: `Edit one ${label}`, needs: permission, json, answers: shapeOf(resource) },
        (ctx, { id, json }) => commit(ctx, async () => single(await update(ctx, [{ ...json, id } as Edit<Item>]))),
      ),
    )
    .post(
      "/bulk-update",
      route(
        {
          summary: `Edit many ${plural}, all or none`,
          needs: permission,
          json: z.strictObject({ items }),
          answers: many(resource),
        },
        async (ctx, { json }) => ({
          items: await commit(ctx, () => update(ctx, json.items as Edit<Item>[])),
        }),
      ),
    )
    .post(
      "/bulk-update-matching",
      route(
        {
          summary: `Edit all ${plural} that match a filter`,
          needs: permission,
          json: z.strictObject({ ...byFilterFields(resource), values: sharedValues(patch) }),
          answers: ByFilterResult,
        },
        (ctx, { json }) =>
          updateMatching(ctx, resource, json, Object.keys(patch.shape), (ids) =>
            update(
              ctx,
              ids.map((id) => ({ ...json.values, id }) as Edit<Item>),
            ),
          ),
      ),
    );
}

export function trashRoutes(resource: Resource): Routes {
  const { label, plural } = entities[resource.entity];
  const permission = needs("delete", resource);
  const one = { needs: permission, answers: resource.shape };
  const bulk = {
    needs: permission,
    json: z.strictObject({ ids: z.array(id).min(1).max(limits.bulk) }),
    answers: many(resource),
  };
  return new Hono<AppEnv>()
    .delete(
      "/:id",
      route({ ...one, summary: `Move one ${label} to the trash` }, (ctx, { id }) =>
        commit(ctx, async () => single(await trashRecords(ctx, resource, [id]))),
      ),
    )
    .post(
      "/:id/restore",
      route({ ...one, summary: `Restore one ${label}` }, (ctx, { id }) =>
        commit(ctx, async () => single(await restoreRecords(ctx, resource, [id]))),
      ),
    )
    .post(
      "/bulk-delete",
      route({ ...bulk, summary: `Move many ${plural} to the trash` }, async (ctx, { json }) => ({
        items: await commit(ctx, () => trashRecords(ctx, resource, json.ids)),
      })),
    )
    .post(
      "/bulk-delete-matching",
      route(
        {
          summary: `Move all ${plural} that match a filter to the trash`,
          needs: permission,
          json: z.strictObject(byFilterFields(resource)),
          answers: ByFilterResult,
        },
        (ctx, { json }) => deleteMatching(ctx, resource, json, (ids) => trashRecords(ctx, resource, ids)),
      ),
    )
    .post(
      "/bulk-restore",
      route({ ...bulk, summary: `Restore many ${plural}` }, async (ctx, { json }) => ({
        items: await commit(ctx, () => restoreRecords(ctx, resource, json.ids)),
      })),
    );
}

export function moveRoutes<Item extends Ordered>(resource: Resource<Item>, patch: InputOf<Item>): Routes {
  const json = withExpected(resource, patch as z.ZodObject).extend(placeFields);
  const summary = `Edit one ${entities[resource.entity].label} and set its place on the board`;
  return new Hono<AppEnv>().post(
    "/:id/move",
    route({ summary, needs: needs("update", resource), json, answers: shapeOf(resource) }, (ctx, { id, json }) => {
      const { after_id, before_id, ...values } = json as { after_id?: string; before_id?: string };
      return commit(ctx, () => moveRecord(ctx, resource, { ...values, id } as Edit<Item>, { after_id, before_id }));
    }),
  );
}

export function crudRoutes<Item extends BaseRecord>(
  resource: Resource<Item>,
  input: InputOf<Item>,
  patch: InputOf<Item>,
): Routes {
  return readRoutes(resource)
    .route("/", createRoutes(resource, input))
    .route("/", updateRoutes(resource, patch))
    .route("/", trashRoutes(resource));
}
