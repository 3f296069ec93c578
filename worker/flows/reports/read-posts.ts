// A client's posts, by the days of its own time zone.
import { and, eq, gte, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { DaySpan } from "../../../db/model/calendar";
import { addDays, dayAt } from "../../../db/model/days";
import { channelsOf } from "../../../db/model/post-steps";
import type { ReportContent, ReportedPost } from "../../../db/model/report-documents";
import { addResults, interactionsOf } from "../../../db/model/report-printout";
import { reportLimits } from "../../../db/model/report-vocabulary";
import { files } from "../../../db/schema/collaboration";
import { noDay } from "../../../db/schema/columns";
import { posts as table } from "../../../db/schema/posts";
import type { BaseCtx } from "../../lib/context";
import { computed } from "../../lib/database";
import { startOfDay } from "../../posts/post-filters";

/** One client's days. */
export interface ClientSpan extends DaySpan {
  client_id: string;
  zone: string;
}

export function isWithin(moment: SQL, { from, to, zone }: ClientSpan): SQL | undefined {
  return and(gte(moment, startOfDay(from, zone)), lt(moment, startOfDay(addDays(to, 1), zone)));
}

function ofClient({ client_id }: ClientSpan, when: SQL | undefined): SQL | undefined {
  return and(eq(table.client_id, client_id), isNull(table.deleted_at), when);
}

/** A video has a picture only if it was given a thumbnail. */
const hasPicture = sql`select 1 from ${files} where ${files.id} = ${table.media} ->> '$[0].file_id'
  and (${files.thumbnail_key} is not null or ${files.content_type} in ('image/png', 'image/jpeg', 'image/gif', 'image/webp'))`;

function beginningOf(caption: string): string {
  const characters = [...caption.replace(/\s+/g, " ").trim()];
  const start = characters.slice(0, reportLimits.captionLength).join("");
  return characters.length > reportLimits.captionLength ? `${start.replace(/ \S{0,20}$/, "")}…` : start;
}

function bySuccess(a: ReportedPost, b: ReportedPost): number {
  const seen = ({ results }: ReportedPost): number => results.reach ?? results.views ?? -1;
  const liked = ({ results }: ReportedPost): number => interactionsOf(results) ?? -1;
  return seen(b) - seen(a) || liked(b) - liked(a) || a.date.localeCompare(b.date);
}

/** A post counts on its day in the calendar. One without a day counts when it was marked as published. */
export async function readPublished(ctx: BaseCtx, span: ClientSpan): Promise<ReportedPost[]> {
  const { format, channel, other_channels, media, publications, publish_at, published_at } = table;
  const selection = {
    ...{ format, channel, other_channels, media, publications, publish_at, published_at },
    caption: computed<string>("caption", sql`substr(coalesce(nullif(${table.title}, ''), ${table.caption}), 1, 1000)`),
    has_picture: computed<number | null>("has_picture", hasPicture),
  };
  const whens = [
    isWithin(sql`${table.publish_key}`, span),
    and(eq(table.publish_key, noDay), isWithin(sql`${published_at}`, span)),
  ];
  const rows = await Promise.all(
    whens.map((when) =>
      ctx.read(
        ctx.db
          .select(selection)
          .from(table)
          // The plus keeps SQLite on the client's index.
          .where(and(ofClient(span, when), sql`+${table.status} = 'published'`))
          .orderBy(table.publish_key, table.id),
      ),
    ),
  );
  const posts = rows.flat().map((post): ReportedPost => {
    const [first] = post.media;
    const urlOn = (wanted: string): string | null =>
      post.publications.find((one) => one.channel === wanted)?.url ?? null;
    return {
      date: dayAt(new Date(post.publish_at ?? post.published_at ?? 0), span.zone),
      format: post.format,
      channels: channelsOf(post).map((channel) => ({ channel, url: urlOn(channel) })),
      caption: beginningOf(post.caption),
      picture: first && post.has_picture ? { file_id: first.file_id, alt: first.alt } : null,
      results: addResults(post.publications.map(({ results }) => results)),
    };
  });
  return posts.sort(bySuccess);
}

/** No caption is shown, since the client may not have approved it. A bare slot has no topic, and is only counted. */
export async function readPlanned(ctx: BaseCtx, span: ClientSpan): Promise<Omit<ReportContent["next"], "promised">> {
  const { name, theme, format, channel, publish_key } = table;
  const rows = await ctx.read(
    ctx.db
      .select({ name, theme, format, channel, publish_key })
      .from(table)
      .where(ofClient(span, isWithin(sql`${publish_key}`, span)))
      .orderBy(publish_key, table.id),
  );
  const topics = rows.flatMap(({ name, theme, format, channel, publish_key }) => {
    const topic = /^(Post|Reel|Story|Video) \d+$/.test(name) ? theme : name;
    return topic ? [{ date: dayAt(new Date(publish_key ?? 0), span.zone), format, channel, topic }] : [];
  });
  return { post_count: rows.length, topics: topics.slice(0, reportLimits.shownTopics) };
}
