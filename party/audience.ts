import { type Actor, canSee, clientScopeOf, type Sight } from "../db/model/permissions";
import type { ChangeSignal, NotificationSignal, Presence } from "./messages";

/** Who is behind a socket. */
export interface Viewer extends Actor {
  id: string;
  name: string;
  session_id: string;
}

/** The records of one change that the same people see. */
export interface Portion extends Pick<ChangeSignal, "id" | "name" | "count"> {
  sight: Sight;
  /** Set when the records have left this sight, as for another client. */
  moved_to?: Sight;
  follower_ids: string[];
}

export interface Announcement extends Omit<ChangeSignal, "type" | "id" | "name" | "count" | "followed"> {
  portions: Portion[];
}

export interface PersonalMessage {
  user_id: string;
  message: NotificationSignal;
}

/** The one signal that tells a viewer of as much of a change as they may read. */
export function signalFor(viewer: Actor, { portions, ...change }: Announcement): ChangeSignal | undefined {
  const sees = (sight: Sight): boolean => canSee(viewer, change.entity, sight);
  const visible = portions.filter(({ sight, moved_to }) => sees(sight) && (moved_to === undefined || !sees(moved_to)));
  const [first] = visible;
  if (!first) return undefined;
  const count = visible.reduce((total, portion) => total + portion.count, 0);
  const outOfSight = first.moved_to !== undefined && { action: "deleted", status: undefined };
  const followed = visible.some(({ follower_ids }) => follower_ids.some((id) => id === viewer.id)) || undefined;
  return { type: "change", ...change, id: first.id, name: first.name, count, followed, ...outOfSight };
}

/** A page's address can name a record, so a freelancer learns only who is on their own page or record. */
export function presenceFor(viewer: Actor, own: Presence, person: Presence): Presence {
  if (!clientScopeOf(viewer)) return person;
  return {
    ...person,
    page: person.page === own.page ? person.page : null,
    record_id: person.record_id === own.record_id ? person.record_id : null,
  };
}
