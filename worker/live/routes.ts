import { eq } from "drizzle-orm";
import { Hono } from "hono";
import { jwtVerify, SignJWT } from "jose";
import { getServerByName } from "partyserver";
import { z } from "zod";
import { apiTokens } from "../../db/schema/people";
import type { Viewer } from "../../party/audience";
import { viewerHeader } from "../../party/room";
import type { Area } from "../lib/area";
import { contextOfApiToken, contextOfSession, requireMember } from "../lib/authenticate";
import { type AppEnv, type BaseCtx, type SignedInCtx, secondsFromNow } from "../lib/context";
import { newId } from "../lib/drafts";
import { Problem } from "../lib/problems";
import { route } from "../lib/route";
import { derivedKey } from "../lib/secrets";
import { roomName, roomOf } from "../lib/signals";

const ticketSeconds = 30;

// A browser cannot put a header on a WebSocket, and an access token does not belong in an address.
async function issueTicket(ctx: SignedInCtx): Promise<string> {
  return new SignJWT({ by_api_token: ctx.actor.token_access !== null })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(ctx.actor.session_id)
    .setExpirationTime(new Date(secondsFromNow(ctx, ticketSeconds)))
    .sign(await derivedKey(ctx.env, "ticket"));
}

async function redeemTicket(ctx: BaseCtx, ticket: string): Promise<Viewer> {
  const options = { algorithms: ["HS256"], currentDate: new Date(ctx.now) };
  const { payload } = await jwtVerify(ticket, await derivedKey(ctx.env, "ticket"), options).catch(() => {
    throw new Problem(
      401,
      "bad_ticket",
      "This ticket is not valid, or has expired. Get a new one from POST /live/tickets.",
    );
  });
  const { sub = "", by_api_token } = payload;
  const { actor } = await (by_api_token ? contextOfApiToken(ctx, eq(apiTokens.id, sub)) : contextOfSession(ctx, sub));
  requireMember(actor);
  const { id, name, role, client_ids, session_id } = actor;
  return { id, name, role, client_ids, session_id };
}

const liveRoutes = new Hono<AppEnv>()
  .post(
    "/tickets",
    route(
      {
        summary: "Get a ticket for the WebSocket, good for 30 seconds",
        needs: "member",
        readsOnly: true,
        answers: z.object({ ticket: z.string() }),
      },
      async (ctx) => ({
        ticket: await issueTicket(ctx),
      }),
    ),
  )
  .get(
    "/",
    route(
      {
        summary: "Open the WebSocket of changes and presence",
        needs: "nothing",
        query: z.object({ ticket: z.string().default("") }),
        status: 101,
      },
      async (ctx, { query, request }) => {
        const viewer = await redeemTicket(ctx, query.ticket);
        if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket")
          throw new Problem(426, "upgrade_required", "Open this address as a WebSocket.");
        const room = await getServerByName(ctx.env.ROOM, roomName);
        // A request of our own, so that the caller chooses neither the connection's id nor any header.
        return room.fetch(`https://room/?_pk=${newId()}`, {
          headers: { Upgrade: "websocket", [viewerHeader]: encodeURIComponent(JSON.stringify(viewer)) },
        });
      },
    ),
  );

export const liveArea: Area = {
  routes: { "/live": liveRoutes },
  chores: [(ctx) => roomOf(ctx.env).sweep(Date.parse(ctx.now))],
};
