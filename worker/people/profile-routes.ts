import { Hono } from "hono";
import { z } from "zod";
import { Me, MePatch } from "../../db/model/people";
import { ApiToken, Device, IssuedApiToken, maxPictureBytes, NewApiToken } from "../../db/model/profile";
import { commit } from "../lib/commit";
import type { AppEnv, SignedInCtx } from "../lib/context";
import { replacePicture } from "../lib/pictures";
import { route } from "../lib/route";
import { createApiToken, listApiTokens, revokeApiToken } from "./api-tokens";
import { listDevices, meOf, signOutDevice, updateMe } from "./profile";

const editing = { needs: "member", answers: Me } as const;
const credentials = { needs: "member", inPerson: true } as const;

function setPicture(ctx: SignedInCtx, upload: Request | null): Promise<Me> {
  return replacePicture(ctx, ctx.actor.picture_id, upload, (picture_id) => updateMe(ctx, { picture_id }));
}

export const meRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route({ summary: "Get the caller's account, role and workspace", needs: "session", answers: Me }, async (ctx) =>
      meOf(ctx),
    ),
  )
  .patch(
    "/",
    route({ ...editing, summary: "Edit one's name, time zone or time off", json: MePatch }, (ctx, { json }) =>
      commit(ctx, () => updateMe(ctx, json)),
    ),
  )
  .put(
    "/picture",
    route(
      { ...editing, summary: "Set one's picture to the image in the body", maxUploadBytes: maxPictureBytes },
      (ctx, { request }) => setPicture(ctx, request),
    ),
  )
  .delete(
    "/picture",
    route({ ...editing, summary: "Remove one's picture" }, (ctx) => setPicture(ctx, null)),
  )
  .get(
    "/devices",
    route(
      { ...credentials, summary: "List where one is signed in", answers: z.object({ items: z.array(Device) }) },
      async (ctx) => ({ items: await listDevices(ctx) }),
    ),
  )
  .delete(
    "/devices/:id",
    route({ ...credentials, summary: "Sign one device out", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => signOutDevice(ctx, id)),
    ),
  )
  .get(
    "/api-tokens",
    route(
      { ...credentials, summary: "List one's API tokens", answers: z.object({ items: z.array(ApiToken) }) },
      async (ctx) => ({ items: await listApiTokens(ctx) }),
    ),
  )
  .post(
    "/api-tokens",
    route(
      { ...credentials, summary: "Make an API token", json: NewApiToken, answers: IssuedApiToken, status: 201 },
      (ctx, { json }) => commit(ctx, () => createApiToken(ctx, json)),
    ),
  )
  .delete(
    "/api-tokens/:id",
    route({ ...credentials, summary: "Revoke an API token", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => revokeApiToken(ctx, id)),
    ),
  );
