import type { EntityName } from "../db/model/entities";
import type { Notification } from "../db/model/notifications";

export interface ChangeSignal {
  type: "change";
  entity: EntityName;
  /** Of a bulk change: the first record. */
  id: string;
  name: string;
  action: string;
  /** Set when the change gave the record this status. */
  status?: string;
  /** How many records the signal stands for. */
  count: number;
  /** Null for Automation. */
  actor_id: string | null;
  /** Whose request led to the change, also when a rule made it. */
  requested_by: string | null;
  /** Set when the person follows the record, or one of the records. */
  followed?: true;
}

/** Goes to the notification's owner alone. Marking all as read is an update without an id. */
export type NotificationSignal =
  | { type: "notification"; action: "created"; id: string; notification: Notification }
  | { type: "notification"; action: "updated" | "deleted" | "restored"; id: string | null };

export interface CursorPosition {
  x: number;
  y: number;
  /** What x and y are measured from, so that the place is the same in any window. */
  anchor?: string;
}

export interface Presence {
  /** One for each open tab. */
  connection_id: string;
  user_id: string;
  user_name: string;
  online_at: string;
  page: string | null;
  /** The record that the person has open. */
  record_id: string | null;
  /** Never stored, so it is set in `cursor` messages only. */
  cursor_position: CursorPosition | null;
}

export type ServerMessage =
  | ChangeSignal
  | NotificationSignal
  | { type: "cursor"; person: Presence }
  | { type: "presence"; people: Presence[] }
  | { type: "presence_update"; person: Presence }
  | { type: "presence_leave"; connection_id: string };

export type ClientMessage =
  | { type: "presence"; page: string; record_id?: string | null }
  | { type: "cursor"; cursor_position: CursorPosition | null };

export const heartbeat = { ping: "ping", pong: "pong", everyMs: 25_000 } as const;

/** The person's session or rights have changed; a new ticket says what they may see now. */
export const accessChangedCode = 4001;
