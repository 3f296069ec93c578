import { fieldOf } from "../../db/model/entities";
import { sightOf } from "../../db/model/permissions";
import { isSame } from "../../db/model/values";
import type { Announcement, Portion } from "../../party/audience";
import type { Room } from "../../party/room";
import type { Effects, Occurrence, RecordChange } from "./changes";
import { type Ctx, type Env, requesterOf } from "./context";
import type { Follow } from "./followers";
import { only } from "./load";
import { arrivalOf, type NotificationRow } from "./notify";
import { logError } from "./problems";
import { subjectOfChange } from "./record-writes";

export const roomName = "workspace";

export function roomOf(env: Env): DurableObjectStub<Room> {
  return env.ROOM.getByName(roomName);
}

/** What only the batch could tell. */
export interface Outcome {
  notified: NotificationRow[];
  followers: Follow[];
}

/** What happened to one record. */
interface News extends Occurrence {
  /** The status that the change gave it. */
  status?: unknown;
  /** What it was, if the change alters who sees it. */
  left?: Pick<Portion, "name" | "sight">;
}

function newsOf(change: RecordChange): News {
  const { before, after, fields, action } = change;
  const subject = subjectOfChange(change);
  const former = before && { name: before.name, sight: sightOf(subject.entity, before) };
  return {
    subject,
    action,
    status: !before || fields.includes("status") ? fieldOf(after, "status") : undefined,
    left: former && !isSame(former.sight, subject.sight) ? former : undefined,
  };
}

function announce(ctx: Ctx, first: News, news: News[], followers: Follow[]): Announcement {
  const { entity } = first.subject;
  const followersByRecord = Map.groupBy(
    followers.filter((follow) => follow.entity === entity),
    ({ record_id }) => record_id,
  );
  const singles = news.flatMap(({ subject, left }): Portion[] => {
    const { id, name } = subject;
    const sight = sightOf(entity, { ...subject, ...subject.sight });
    const follower_ids = followersByRecord.get(id)?.map(({ user_id }) => user_id) ?? [];
    const here = { id, name, sight, count: 1, follower_ids };
    return left ? [here, { ...here, ...left, moved_to: sight }] : [here];
  });
  const bySight = Map.groupBy(singles, ({ sight, moved_to }) => JSON.stringify([sight, moved_to]));
  const { status } = first;
  return {
    entity,
    action: first.action,
    status: typeof status === "string" && news.every((item) => item.status === status) ? status : undefined,
    actor_id: ctx.actor.id,
    requested_by: requesterOf(ctx),
    portions: [...bySight.values()].map((portions) => ({
      ...only(portions),
      count: portions.length,
      follower_ids: [...new Set(portions.flatMap(({ follower_ids }) => follower_ids))],
    })),
  };
}

/** Tells the room of a commit, one signal for each kind of change. A room that is down fails no write. */
export async function signal(
  ctx: Ctx,
  { records = [], occurrences = [], messages = [], disconnect = [] }: Effects,
  { notified, followers }: Outcome = { notified: [], followers: [] },
): Promise<void> {
  const kinds = Map.groupBy(
    [...records.map(newsOf), ...occurrences],
    ({ subject, action }) => `${subject.entity} ${action}`,
  );
  const announcements = [...kinds.values()].map((news) => announce(ctx, only(news), news, followers));
  const personal = [...notified.map(arrivalOf), ...messages];
  const tell = async (call: (room: DurableObjectStub<Room>) => Promise<void>): Promise<void> => {
    try {
      await call(roomOf(ctx.env));
    } catch (error) {
      logError("The room could not be reached", error);
    }
  };
  // Awaited, so that nothing written after the answer reaches a socket that has lost its rights.
  if (disconnect.length) await tell((room) => room.disconnect(disconnect));
  // The writer's answer leaves first.
  const tellSoon: typeof tell = (call) => scheduler.wait(0).then(() => tell(call));
  if (announcements.length) ctx.waitUntil(tellSoon((room) => room.announce(announcements)));
  if (personal.length) ctx.waitUntil(tellSoon((room) => room.deliver(personal)));
}
