// The baseline: a Worker that only repeats recorded SQL, and a room that only broadcasts.
import { DurableObject } from "cloudflare:workers";
import type { Trip } from "./recorder";

export interface Plan {
  trips: Trip[];
  /** Sent to every socket after the trips. */
  message?: string;
}

export class BareRoom extends DurableObject {
  override fetch(): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  broadcast(message: string): void {
    for (const socket of this.ctx.getWebSockets()) socket.send(message);
  }
}

const plans = new Map<string, Plan>();

export default {
  async fetch(request, { DB, ROOM }, execution): Promise<Response> {
    if (request.headers.has("Upgrade")) return ROOM.getByName("room").fetch(request);
    if (request.method === "PUT") plans.set(request.url, await request.json());
    const plan = plans.get(request.url);
    if (!plan || request.method === "PUT") return new Response(null, { status: plan ? 204 : 404 });
    let results: D1Result[] = [];
    for (const trip of plan.trips)
      results = await DB.batch(trip.map(({ sql, params }) => DB.prepare(sql).bind(...params)));
    if (plan.message) execution.waitUntil(ROOM.getByName("room").broadcast(plan.message));
    return Response.json(results.map((result) => result.results));
  },
} satisfies ExportedHandler<{ DB: D1Database; ROOM: DurableObjectNamespace<BareRoom> }>;
