import { Hono } from "hono";
import { Invitation, InvitedMember, Member, MemberAccess, MemberPatch, RecoveryLink } from "../../db/model/people";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { readRoutes, updateRoutes } from "../lib/crud";
import { members } from "../lib/members";
import { servePicture } from "../lib/pictures";
import { route } from "../lib/route";
import { inviteMember } from "./invite-member";
import { approveMember, reactivateMember, updateMembers } from "./manage-members";
import { makeRecoveryLink, readMemberAccess, resetMfa } from "./member-access";
import { meRoutes } from "./profile-routes";

const managing = { needs: "member.update", answers: Member } as const;

export const memberRoutes = readRoutes(members)
  .route("/", updateRoutes(members, MemberPatch, updateMembers))
  .post(
    "/",
    route(
      {
        summary: "Invite a person by mail or link",
        needs: "member.create",
        json: Invitation,
        answers: InvitedMember,
        status: 201,
      },
      (ctx, { json }) => commit(ctx, () => inviteMember(ctx, json)),
    ),
  )
  .post(
    "/:id/approve",
    route({ ...managing, summary: "Let in a person who signed up", json: MemberPatch }, (ctx, { id, json }) =>
      commit(ctx, () => approveMember(ctx, id, json)),
    ),
  )
  .get(
    "/:id/access",
    route({ ...managing, summary: "Learn how a person signs in", answers: MemberAccess }, (ctx, { id }) =>
      readMemberAccess(ctx, id),
    ),
  )
  .post(
    "/:id/recovery-link",
    route(
      {
        ...managing,
        summary: "Make a link with which a person sets a new password",
        inPerson: true,
        answers: RecoveryLink,
      },
      (ctx, { id }) => commit(ctx, () => makeRecoveryLink(ctx, id)),
    ),
  )
  .post(
    "/:id/reset-mfa",
    route({ ...managing, summary: "Remove a person's second factors", inPerson: true }, (ctx, { id }) =>
      commit(ctx, () => resetMfa(ctx, id)),
    ),
  )
  .post(
    "/:id/reactivate",
    route({ ...managing, summary: "Give a deactivated person access again" }, (ctx, { id }) =>
      commit(ctx, () => reactivateMember(ctx, id)),
    ),
  );

const pictureRoutes = new Hono<AppEnv>().get(
  "/:id",
  route({ summary: "Get a person's picture or the agency's logo", needs: "nothing" }, (ctx, { id }) =>
    servePicture(ctx, id),
  ),
);

export const peopleArea: Area = { routes: { "/members": memberRoutes, "/me": meRoutes, "/pictures": pictureRoutes } };
