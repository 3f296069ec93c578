import { and, isNull } from "drizzle-orm";
import type { Client } from "../../../../db/model/clients";
import type { Row } from "../../../../db/model/import/fields";
import { keyOf } from "../../../../db/model/import/targets/common";
import { type PostFields, postForm, publishMomentOf } from "../../../../db/model/import/targets/posts";
import { limits } from "../../../../db/model/limits";
import type { Post } from "../../../../db/model/posts";
import { searchTextOf } from "../../../../db/model/search-text";
import { contentPlans } from "../../../../db/schema/content-plans";
import { clients } from "../../../clients/clients";
import { isAmong } from "../../../lib/database";
import { posts } from "../../../posts/posts";
import { saveDraftedPosts } from "../../posts/save-posts";
import type { Book } from "../book";
import type { Matcher } from "../register";
import type { Target } from "../target";
import { type Given, pick } from "../values";
import { clientMatcher, isUnchanged, linkFor, named, readOwners } from "./links";

type PostRow = Row<PostFields>;

const postMatcher: Matcher<Post> = { resource: posts };

const clientOf = ({ values }: PostRow): ReturnType<typeof named> => named(values.client_name, values.client_id);

/** The client's id and zone. A new client takes the zone that the row names. */
function clientFor(book: Book, row: PostRow, before: Post | undefined): Pick<Post, "client_id" | "time_zone"> {
  if (before && isUnchanged(row, before, "client")) return pick(before, ["client_id", "time_zone"]);
  const usual = book.ctx.workspace.time_zone;
  const wanted = clientOf(row);
  const { time_zone } = row.values;
  if (wanted && time_zone && time_zone !== usual && !book.find(clientMatcher, wanted.keys))
    Object.assign(wanted.values, { time_zone } satisfies Partial<Client>);
  const client_id = String(linkFor(book, clientMatcher, wanted, [row, before, "client"]));
  const client = book.find(clientMatcher, wanted?.keys.toReversed() ?? []);
  return { client_id, time_zone: client?.time_zone ?? usual };
}

type PlanFinder = (row: PostRow, clientId: string, before: Post | undefined) => string | null | undefined;

/** A plan needs dates that a row does not have, so one is found but never made. */
async function readPlans(book: Book, rows: PostRow[]): Promise<PlanFinder> {
  const { id, name, client_id, search_text, deleted_at } = contentPlans;
  const names = [...new Set(rows.flatMap(({ values }) => (values.plan_name ? [searchTextOf(values.plan_name)] : [])))];
  const plans = await book.ctx.read(
    book.ctx.db
      .select({ id, name, client_id })
      .from(contentPlans)
      .where(and(isAmong(search_text, names), isNull(deleted_at))),
  );
  for (const plan of plans) book.targets.set(plan.id, { entity: "content_plan", ...plan });
  return (row, clientId, before) => {
    const { plan_name, plan_id } = row.values;
    if (isUnchanged(row, before, "plan")) return undefined;
    if (plan_name == null) return plan_name;
    const alike = plans.filter((plan) => plan.client_id === clientId && keyOf(plan.name) === keyOf(plan_name));
    const found = alike.find((plan) => plan.id === plan_id) ?? alike[0];
    if (!found) {
      row.problems.push(`The client has no plan "${plan_name}". Its name is kept in the notes.`);
      row.kept.push(`Plan: ${plan_name}`);
    }
    return found?.id;
  };
}

/** Channels that a post has already keep their own captions. */
function channelsFor({ values }: PostRow, before: Post | undefined, isOwnExport: boolean): Given<Post> {
  const [channel, ...listed] = values.channel ?? [];
  const known = values.other_channels ?? before?.other_channels ?? [];
  if (isOwnExport && !listed.length) return { channel, other_channels: values.other_channels };
  const others = [...new Set([...listed, ...(values.other_channels ?? []).map((other) => other.channel)])];
  return {
    channel,
    other_channels: others.map(
      (name) => known.find((other) => other.channel === name) ?? { channel: name, caption: null, title: null },
    ),
  };
}

function statusFor({ values, problems }: PostRow, before: Post | undefined): Post["status"] | undefined {
  const { status, caption } = values;
  if (status === "approved" && before?.status === "awaiting_approval") {
    problems.push("This post waits for its client, and a file cannot approve it. It keeps its status.");
    return undefined;
  }
  // Media do not come along, so there may be nothing to approve.
  return status === "awaiting_approval" && !before && !caption?.trim() ? undefined : (status ?? undefined);
}

export const postTarget: Target<PostFields> = {
  form: postForm,
  needs: "post.create",
  resources: [clients, posts],
  rowsPerStep: limits.bulk / 2,
  follow: saveDraftedPosts,
  prepare: async (book, rows) => {
    const { ctx, settings } = book;
    const [ownerOf, planOf] = await Promise.all([
      readOwners(book),
      readPlans(book, rows),
      book.read(postMatcher, [{ keys: rows.flatMap(({ keys }) => keys), values: {} }]),
      book.read(clientMatcher, rows.map(clientOf)),
    ]);
    return (row) =>
      void book.save(postMatcher, row, "notes", (before) => {
        const { values } = row;
        const { client_id, time_zone } = clientFor(book, row, before);
        const publish_at = publishMomentOf(values, (!settings.is_own_export && values.time_zone) || time_zone);
        const owner_id = ownerOf(row, before);
        const status = statusFor(row, before);
        const wentOut = !before && status === "published" && publish_at && publish_at < ctx.now;
        return {
          ...pick(values, ["caption", "title", "format", "theme", "notes", "publications"]),
          ...channelsFor(row, before, settings.is_own_export),
          ...{ client_id, publish_at, status },
          name: values.name ?? undefined,
          plan_id: planOf(row, client_id, before),
          owner_id: before || owner_id !== undefined ? owner_id : ctx.actor.id,
          ...(!before && { time_zone }),
          ...(wentOut && { published_at: publish_at }),
        };
      });
  },
};
