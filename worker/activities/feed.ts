// A person's activities and due tasks as iCalendar.
import { and, eq, gte, inArray, isNull, lt, ne, sql } from "drizzle-orm";
import ical, { type ICalEventData, ICalEventTransparency } from "ical-generator";
import type { Activity } from "../../db/model/activities";
import { addDays, type Day } from "../../db/model/days";
import { type EntityName, entities } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { can } from "../../db/model/permissions";
import { openTaskStatuses } from "../../db/model/vocabulary";
import { activities as table } from "../../db/schema/activities";
import { noDay } from "../../db/schema/columns";
import { projects, tasks } from "../../db/schema/work";
import { ownOrigin, today } from "../lib/context";
import { computed } from "../lib/database";
import { visibleRows } from "../lib/visibility";
import { activities, takesPart } from "./activities";
import type { FeedCtx } from "./feed-access";

const feedLimits = { pastDays: 60, eventsOfEachKind: 2000, notesLength: 2000, refreshSeconds: 3600 };

/** The format has no way to write a control character other than a tab or a line break. */
function printable(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, "");
}

function wholeDay(day: Day): ICalEventData {
  // The end is the first day that is not part of it.
  return { allDay: true, start: new Date(day), end: new Date(addDays(day, 1)) };
}

function sharedParts(
  ctx: FeedCtx,
  entity: EntityName,
  { id, name, created_at, updated_at }: Pick<BaseRecord, "id" | "name" | "created_at" | "updated_at">,
  details: (string | null)[],
): Omit<ICalEventData, "start"> {
  const url = ownOrigin(ctx) + entities[entity].href(id);
  return {
    id,
    url,
    summary: printable(name),
    description: printable([...details, url].filter(Boolean).join("\n")),
    stamp: new Date(updated_at),
    // Calendars take an event anew only if this has grown.
    sequence: Math.max(0, Math.ceil((Date.parse(updated_at) - Date.parse(created_at)) / 1000)),
  };
}

async function activityEvents(ctx: FeedCtx, since: Day): Promise<ICalEventData[]> {
  if (!can(ctx.actor, "read", "activity")) return [];
  const notes = computed("notes", sql`substr(${table.notes}, 1, ${feedLimits.notesLength})`);
  const rows: unknown = await ctx.read(
    ctx.db
      .select({ ...activities.selection, notes })
      .from(table)
      .where(
        and(
          isNull(table.deleted_at),
          gte(table.starts_at, since),
          ne(table.status, "cancelled"),
          takesPart([ctx.actor.id]),
        ),
      )
      .orderBy(table.starts_at)
      .limit(feedLimits.eventsOfEachKind),
  );
  return (rows as Activity[]).map((activity) => {
    const { date, starts_at, ends_at, location } = activity;
    const parties = [activity.contact_name, activity.company_name ?? activity.client_name].filter(Boolean).join(", ");
    return {
      ...sharedParts(ctx, "activity", activity, [parties && `With ${parties}`, activity.notes]),
      ...(date ? wholeDay(date) : { start: new Date(starts_at), end: ends_at > starts_at ? new Date(ends_at) : null }),
      location: printable(location ?? "") || null,
    };
  });
}

async function taskEvents(ctx: FeedCtx, since: Day): Promise<ICalEventData[]> {
  const { id, name, created_at, updated_at, due_key } = tasks;
  const project = computed<string | null>(
    "project",
    sql`select ${projects.name} from ${projects} where ${projects.id} = ${tasks.project_id}`,
  );
  const rows = await ctx.read(
    ctx.db
      .select({ id, name, created_at, updated_at, due_key, project })
      .from(tasks)
      .where(
        and(
          sql`${tasks.deleted_at} is null and ${tasks.project_closed} = 0`,
          eq(tasks.owner_id, ctx.actor.id),
          inArray(tasks.status, [...openTaskStatuses]),
          gte(due_key, since),
          lt(due_key, noDay),
          visibleRows(ctx, "task"),
        ),
      )
      .orderBy(sql`+${due_key}`)
      .limit(feedLimits.eventsOfEachKind),
  );
  return rows.map((task) => ({
    ...sharedParts(ctx, "task", task, [task.project ? `Task due in ${task.project}` : "Task due"]),
    ...wholeDay(String(task.due_key)),
    // A due date leaves the person free for meetings.
    transparency: ICalEventTransparency.TRANSPARENT,
  }));
}

export async function serveFeed(ctx: FeedCtx): Promise<Response> {
  const since = addDays(today(ctx), -feedLimits.pastDays);
  const events = await Promise.all([activityEvents(ctx, since), taskEvents(ctx, since)]);
  const calendar = ical({
    name: "Revel",
    prodId: { company: "Revel", product: "Calendar" },
    ttl: feedLimits.refreshSeconds,
    events: events.flat(),
  });
  return new Response(`${calendar.toString().trimEnd()}\r\n`, {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Cache-Control": "private, no-store",
      "X-Content-Type-Options": "nosniff",
      "X-Robots-Tag": "noindex",
    },
  });
}
