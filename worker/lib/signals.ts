import { clientIdOf, fieldOf } from "../../db/model/entities";
import type { Announcement, Portion } from "../../party/audience";
import type { Room } from "../../party/room";
import type { Effects, RecordChange } from "./changes";
import type { Ctx, Env } from "./context";
import { logError } from "./problems";

export const roomName = "workspace";

export function roomOf(env: Env): DurableObjectStub<Room> {
  return env.ROOM.getByName(roomName);
}

function portionsOf({ resource: { entity }, before, after }: RecordChange): Portion[] {
  const client_id = clientIdOf(entity, after);
  const here: Portion = { id: after.id, name: after.name, count: 1, client_id };
  if (!before || clientIdOf(entity, before) === client_id) return [here];
  return [here, { ...here, name: before.name, client_id: clientIdOf(entity, before), moved_to: client_id }];
}

function announce(ctx: Ctx, first: RecordChange, changes: RecordChange[]): Announcement {
  const statuses = new Set(
    changes.map(({ before, after, fields }) =>
      !before || fields.includes("status") ? fieldOf(after, "status") : undefined,
    ),
  );
  const [status] = statuses;
  const byClient = Map.groupBy(changes.flatMap(portionsOf), ({ client_id, moved_to }) => `${client_id} ${moved_to}`);
  return {
    entity: first.resource.entity,
    action: first.action,
    status: statuses.size === 1 && typeof status === "string" ? status : undefined,
    actor_id: ctx.actor.id,
    requested_by: ctx.cause ? ctx.cause.requested_by : ctx.actor.id,
    portions: [...byClient.values()].flatMap((portions) =>
      portions[0] ? [{ ...portions[0], count: portions.length }] : [],
    ),
  };
}

/** Tells the room of a commit, one signal for each kind of change. A room that is down fails no write. */
export async function signal(ctx: Ctx, { records = [], disconnect = [] }: Effects): Promise<void> {
  const kinds = Map.groupBy(records, ({ resource, action }) => `${resource.entity} ${action}`);
  const announcements = [...kinds.values()].flatMap((changes) =>
    changes[0] ? [announce(ctx, changes[0], changes)] : [],
  );
  const tell = async (call: (room: DurableObjectStub<Room>) => Promise<void>): Promise<void> => {
    try {
      await call(roomOf(ctx.env));
    } catch (error) {
      logError("The room could not be reached", error);
    }
  };
  // Awaited, so that nothing written after the answer reaches a socket that has lost its rights.
  if (disconnect.length) await tell((room) => room.disconnect(disconnect));
  if (announcements.length) ctx.waitUntil(tell((room) => room.announce(announcements)));
}
