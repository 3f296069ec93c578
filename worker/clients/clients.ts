import { inArray, sql } from "drizzle-orm";
import { Client, ClientPatch, NewClient } from "../../db/model/clients";
import { clientStatuses, openProjectStatuses } from "../../db/model/vocabulary";
import { clients as table } from "../../db/schema/clients";
import { projects } from "../../db/schema/work";
import type { Area } from "../lib/area";
import { crudRoutes } from "../lib/crud";
import { choiceFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { rollUpTrashed } from "../lib/roll-up";
import { payersPayThemselves } from "./payers";

const openProjectCount = sql`select count(*) from ${projects} indexed by projects_by_client_id_created_at
  where ${projects.client_id} = ${table.id} and ${projects.deleted_at} is null and ${inArray(projects.status, [...openProjectStatuses])}`;

export const clients = defineResource<Client>({
  entity: "client",
  shape: Client,
  derived: { open_project_count: sql`(${openProjectCount})` },
  filters: { status: choiceFilter("status", table.status, clientStatuses) },
  entails: (_ctx, changes) => ({ guards: payersPayThemselves(changes) }),
  afterWrite: (ctx, changes) => rollUpTrashed(ctx, "client_id", changes),
});

export const clientArea: Area = { routes: { "/clients": crudRoutes(clients, NewClient, ClientPatch) } };
