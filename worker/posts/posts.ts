import { sql } from "drizzle-orm";
import { contentFields } from "../../db/model/post-steps";
import { Post } from "../../db/model/posts";
import { postFormats, postStatuses } from "../../db/model/vocabulary";
import { clients } from "../../db/schema/clients";
import { workspace } from "../../db/schema/people";
import { posts as table } from "../../db/schema/posts";
import { countDeliveries } from "../lib/deliveries";
import { choiceFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { mediaGuards } from "./media";
import { calendarFilters } from "./post-filters";
import { settlePost } from "./settle-post";
import { keepVersions } from "./versions";

const timeZone = sql`coalesce(
  (select client.time_zone from ${clients} as client where client.id = ${table.client_id}),
  (select agency.time_zone from ${workspace} as agency))`;

export const posts = defineResource<Post>({
  entity: "post",
  shape: Post,
  derived: { time_zone: timeZone },
  filters: {
    status: choiceFilter("status", table.status, postStatuses),
    ...calendarFilters,
    // `format` asks a list for CSV.
    post_format: choiceFilter("post_format", table.format, postFormats),
  },
  sorts: { publish_at: table.publish_key },
  defaultSort: "publish_at",
  interdependent: [...contentFields, "version", "status", "client_id", "plan_id"],
  settle: settlePost,
  entails: (_ctx, changes) => ({ guards: mediaGuards(changes) }),
  afterWrite: (ctx, changes) => [...keepVersions(ctx, changes), ...countDeliveries(ctx, changes)],
});
