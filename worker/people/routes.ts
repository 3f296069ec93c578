import { Hono } from "hono";
import { Invitation, InvitedMember, Me, Member, MemberPatch } from "../../db/model/people";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import { type AppEnv, today } from "../lib/context";
import { readRoutes, updateRoutes } from "../lib/crud";
import { members } from "../lib/members";
import { route } from "../lib/route";
import { inviteMember } from "./invite-member";
import { approveMember, deactivateMember, reactivateMember, updateMembers } from "./manage-members";

const managing = { needs: "member.update", answers: Member } as const;

export const memberRoutes = readRoutes(members)
  .route("/", updateRoutes(members, MemberPatch, updateMembers))
  .post(
    "/",
    route(
      {
        summary: "Invite a person by link",
        needs: "member.create",
        json: Invitation,
        answers: InvitedMember,
        status: 201,
      },
      (ctx, { json, request }) => commit(ctx, () => inviteMember(ctx, json, new URL(request.url).origin)),
    ),
  )
  .post(
    "/:id/approve",
    route({ ...managing, summary: "Let in a person who signed up", json: MemberPatch }, (ctx, { id, json }) =>
      commit(ctx, () => approveMember(ctx, id, json)),
    ),
  )
  .post(
    "/:id/deactivate",
    route({ ...managing, summary: "End a person's access" }, (ctx, { id }) =>
      commit(ctx, () => deactivateMember(ctx, id)),
    ),
  )
  .post(
    "/:id/reactivate",
    route({ ...managing, summary: "Give a deactivated person access again" }, (ctx, { id }) =>
      commit(ctx, () => reactivateMember(ctx, id)),
    ),
  );

export const meRoutes = new Hono<AppEnv>().get(
  "/",
  route({ summary: "Get the caller's account, role and workspace", needs: "session", answers: Me }, async (ctx) => {
    const { actor, workspace } = ctx;
    return actor.status === "active"
      ? {
          ...actor,
          client_ids: actor.client_ids && [...actor.client_ids],
          workspace: { ...workspace, today: today(ctx) },
        }
      : { ...actor, role: "user" as const, client_ids: null, workspace: null };
  }),
);

export const peopleArea: Area = { routes: { "/members": memberRoutes, "/me": meRoutes } };
