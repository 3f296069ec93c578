import { type Connection, type ConnectionContext, Server, type WSMessage } from "partyserver";
import { z } from "zod";
import { clientScopeOf } from "../db/model/permissions";
import { type Announcement, type PersonalMessage, presenceFor, signalFor, type Viewer } from "./audience";
import {
  accessChangedCode,
  type ClientMessage,
  type CursorPosition,
  heartbeat,
  type Presence,
  type ServerMessage,
} from "./messages";

/** The worker sets this header after checking the ticket. Nothing else can reach the room. */
export const viewerHeader = "x-revel-viewer";

interface Seat {
  viewer: Viewer;
  presence: Presence;
}

const maxMessageLength = 1000;
// A hidden tab's timers fire only once a minute.
const silenceLimitMs = 180_000;

const Cursor = z.object({ x: z.number(), y: z.number(), anchor: z.string().max(100).optional() });

const Incoming: z.ZodType<ClientMessage> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("presence"), page: z.string().max(300), record_id: z.string().max(36).nullish() }),
  z.object({ type: z.literal("cursor"), cursor_position: Cursor.nullable() }),
]);

function readMessage(raw: WSMessage): ClientMessage | undefined {
  if (typeof raw !== "string" || raw.length > maxMessageLength) return undefined;
  try {
    return Incoming.parse(JSON.parse(raw));
  } catch {
    return undefined;
  }
}

function send(connection: Connection, message: ServerMessage): void {
  try {
    connection.send(JSON.stringify(message));
  } catch {
    // A socket that is closing must not keep the message from the others.
  }
}

/** Presence and change signals. All its state rides on the sockets, so it can hibernate or be lost. */
export class Room extends Server {
  static override options = { hibernate: true };

  override onStart(): void {
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(heartbeat.ping, heartbeat.pong));
  }

  override onConnect(connection: Connection<Seat>, { request }: ConnectionContext): void {
    const viewer: Viewer = JSON.parse(decodeURIComponent(request.headers.get(viewerHeader) ?? ""));
    const presence: Presence = {
      connection_id: connection.id,
      user_id: viewer.id,
      user_name: viewer.name,
      online_at: new Date().toISOString(),
      page: null,
      record_id: null,
      cursor_position: null,
    };
    connection.setState({ viewer, presence });
  }

  /** A socket joins presence by naming its page, so a script that only listens is sent nothing but changes. */
  override onMessage(connection: Connection<Seat>, raw: WSMessage): void {
    const message = readMessage(raw);
    const seat = connection.state;
    if (!message || !seat) return;
    if (message.type === "cursor") this.#relayCursor(seat.presence, message.cursor_position);
    else this.#move(connection, seat, { ...seat.presence, page: message.page, record_id: message.record_id ?? null });
  }

  #relayCursor(sender: Presence, cursor_position: CursorPosition | null): void {
    for (const [other, { viewer, presence }] of this.#present()) {
      if (presence.page !== sender.page || other.id === sender.connection_id) continue;
      send(other, { type: "cursor", person: presenceFor(viewer, presence, { ...sender, cursor_position }) });
    }
  }

  #move(connection: Connection<Seat>, seat: Seat, person: Presence): void {
    const { viewer } = seat;
    connection.setState({ viewer, presence: person });

    const present = this.#present();
    for (const [other, { viewer: colleague, presence }] of present) {
      send(other, { type: "presence_update", person: presenceFor(colleague, presence, person) });
    }
    if (seat.presence.page === null || clientScopeOf(viewer)) {
      send(connection, {
        type: "presence",
        people: present.map(([, { presence }]) => presenceFor(viewer, person, presence)),
      });
    }
  }

  override onClose(connection: Connection): void {
    for (const [other] of this.#present()) send(other, { type: "presence_leave", connection_id: connection.id });
  }

  override onError(connection: Connection): void {
    this.onClose(connection);
  }

  announce(announcements: Announcement[]): void {
    for (const [connection, { viewer }] of this.#seats()) {
      for (const announcement of announcements) {
        const signal = signalFor(viewer, announcement);
        if (signal) send(connection, signal);
      }
    }
  }

  deliver(messages: PersonalMessage[]): void {
    const byPerson = Map.groupBy(messages, ({ user_id }) => user_id);
    for (const [connection, { viewer }] of this.#seats()) {
      for (const { message } of byPerson.get(viewer.id) ?? []) send(connection, message);
    }
  }

  /** Closes the sockets of these people or sessions. */
  disconnect(ids: string[]): void {
    for (const [connection, { viewer }] of this.#seats()) {
      if (ids.includes(viewer.id) || ids.includes(viewer.session_id))
        this.#close(connection, accessChangedCode, "Access changed");
    }
  }

  /** Closes sockets whose heartbeat has stopped. */
  sweep(now: number): void {
    for (const [connection] of this.#seats()) {
      const lastBeat = this.ctx.getWebSocketAutoResponseTimestamp(connection);
      if (lastBeat && now - lastBeat.getTime() > silenceLimitMs) this.#close(connection, 1001, "No heartbeat");
    }
  }

  #close(connection: Connection, code: number, reason: string): void {
    connection.close(code, reason);
    this.onClose(connection);
  }

  #seats(): [Connection<Seat>, Seat][] {
    return [...this.getConnections<Seat>()].flatMap((connection) =>
      connection.state ? [[connection, connection.state]] : [],
    );
  }

  #present(): [Connection<Seat>, Seat][] {
    return this.#seats().filter(([, { presence }]) => presence.page !== null);
  }
}
