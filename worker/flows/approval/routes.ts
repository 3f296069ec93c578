import { Hono } from "hono";
import { z } from "zod";
import { id } from "../../../db/model/fields";
import {
  Answer,
  BulkRequest,
  BulkRequestResult,
  LinkMail,
  LiveLink,
  NewReply,
  RequestedPost,
  Review,
  ReviewLink,
  ReviewPost,
  StaffReviewMessage,
} from "../../../db/model/reviews";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { route } from "../../lib/route";
import { answerPost } from "./answer";
import { readLink, renewLink, revokeLink } from "./links";
import { mailLink } from "./mail-link";
import { deleteReply, listMessages, reply } from "./messages";
import { openLink } from "./open-link";
import { requestApproval, requestApprovals } from "./request-approval";
import { readReview, serveShownMedia } from "./shown-posts";

const writing = { needs: "post.update" } as const;

export const approvalRoutes = new Hono<AppEnv>()
  .post(
    "/:id/request-approval",
    route({ ...writing, summary: "Show a post to its client, for approval", answers: RequestedPost }, (ctx, { id }) =>
      commit(ctx, () => requestApproval(ctx, id)),
    ),
  )
  .post(
    "/bulk-request-approval",
    route(
      { ...writing, summary: "Show many posts to their clients", json: BulkRequest, answers: BulkRequestResult },
      (ctx, { json }) => commit(ctx, () => requestApprovals(ctx, json.ids)),
    ),
  )
  .get(
    "/:id/review-messages",
    route(
      {
        summary: "List the client's answers and the team's replies, oldest first",
        needs: "post.read",
        answers: z.object({ items: z.array(StaffReviewMessage) }),
      },
      async (ctx, { id }) => ({ items: await listMessages(ctx, id) }),
    ),
  )
  .post(
    "/:id/review-messages",
    route(
      {
        ...writing,
        summary: "Write to the client about a post",
        json: NewReply,
        answers: StaffReviewMessage,
        status: 201,
      },
      (ctx, { id, json }) => commit(ctx, () => reply(ctx, id, json)),
    ),
  );

const messageRoutes = new Hono<AppEnv>().delete(
  "/:id",
  route({ ...writing, summary: "Delete a reply to a client", status: 204 }, (ctx, { id }) =>
    commit(ctx, () => deleteReply(ctx, id)),
  ),
);

export const linkRoutes = new Hono<AppEnv>()
  .get(
    "/:id/review-link",
    route({ ...writing, summary: "Get a client's review link", answers: ReviewLink }, (ctx, { id }) =>
      readLink(ctx, id),
    ),
  )
  .post(
    "/:id/review-link",
    route({ ...writing, summary: "Renew a client's review link, or make one", answers: LiveLink }, (ctx, { id }) =>
      commit(ctx, () => renewLink(ctx, id)),
    ),
  )
  .delete(
    "/:id/review-link",
    route({ ...writing, summary: "Revoke a client's review link", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => revokeLink(ctx, id)),
    ),
  )
  .post(
    "/:id/send-review-link",
    route(
      { ...writing, summary: "Mail a client's review link", json: LinkMail, answers: LiveLink },
      (ctx, { id, json }) => commit(ctx, () => mailLink(ctx, id, json)),
    ),
  );

const byLink = { needs: "nothing" } as const;

const reviewRoutes = new Hono<AppEnv>()
  .get(
    "/:id",
    route(
      { ...byLink, summary: "Get a client's posts by the token of its review link", answers: Review },
      async (ctx, { id }) => readReview(await openLink(ctx, id)),
    ),
  )
  .get(
    "/:id/media",
    route(
      { ...byLink, summary: "Get an image or video that a review link shows", query: z.object({ file_id: id }) },
      async (ctx, { id, query, request }) => serveShownMedia(await openLink(ctx, id), query.file_id, request),
    ),
  )
  .post(
    "/:id/answers",
    route(
      {
        ...byLink,
        summary: "Approve a post, ask for changes or comment, by a review link",
        json: Answer,
        answers: ReviewPost,
      },
      async (ctx, { id, json }) => answerPost(await openLink(ctx, id), json),
    ),
  );

export const approvalFlow: Area = {
  routes: {
    "/posts": approvalRoutes,
    "/review-messages": messageRoutes,
    "/clients": linkRoutes,
    "/reviews": reviewRoutes,
  },
};
