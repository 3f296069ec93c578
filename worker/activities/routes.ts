import { Hono } from "hono";
import { ActivityPatch, CalendarFeed, IssuedCalendarFeed, NewActivity } from "../../db/model/activities";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { route } from "../lib/route";
import { activities } from "./activities";
import { serveFeed } from "./feed";
import { contextOfFeed, feedOf, feedsPath, issueFeed, revokeFeed } from "./feed-access";
import { sendReminders } from "./reminders";
import { createActivities, updateActivities } from "./save-activities";

const activityRoutes = readRoutes(activities)
  .route("/", createRoutes(activities, NewActivity, createActivities))
  .route("/", updateRoutes(activities, ActivityPatch, updateActivities))
  .route("/", trashRoutes(activities));

const own = { needs: "member", inPerson: true } as const;

const ownFeedRoutes = new Hono<AppEnv>()
  .get("/", route({ ...own, summary: "Learn whether one has a calendar feed", answers: CalendarFeed }, feedOf))
  .post(
    "/",
    route(
      { ...own, summary: "Make a calendar feed, in place of any other", answers: IssuedCalendarFeed, status: 201 },
      (ctx) => commit(ctx, () => issueFeed(ctx)),
    ),
  )
  .delete(
    "/",
    route({ ...own, summary: "Revoke one's calendar feed", status: 204 }, (ctx) => commit(ctx, () => revokeFeed(ctx))),
  );

const feedRoutes = new Hono<AppEnv>().get(
  "/:file",
  route({ summary: "Get a person's activities and due tasks as iCalendar", needs: "nothing" }, async (ctx, input) => {
    const token = /([\w-]+)\.ics$/.exec(new URL(input.request.url).pathname)?.[1] ?? "";
    return serveFeed(await contextOfFeed(ctx, token));
  }),
);

export const activityArea: Area = {
  routes: { "/activities": activityRoutes, "/me/calendar-feed": ownFeedRoutes, [feedsPath]: feedRoutes },
  chores: [sendReminders],
};
