import type { EntityName } from "../db/model/entities";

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
}

export interface Presence {
  /** One for each open tab. */
  connection_id: string;
  user_id: string;
  user_name: string;
  online_at: string;
  page: string | null;
}

export type ServerMessage =
  | ChangeSignal
  | { type: "presence"; people: Presence[] }
  | { type: "presence_update"; person: Presence }
  | { type: "presence_leave"; connection_id: string };

export type ClientMessage = { type: "presence"; page: string };

export const heartbeat = { ping: "ping", pong: "pong", everyMs: 25_000 } as const;

/** The person's session or rights have changed; a new ticket says what they may see now. */
export const accessChangedCode = 4001;
