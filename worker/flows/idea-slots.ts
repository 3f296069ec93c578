// Turns the ideas of an AI request into slots.
import { and, eq, isNull, sql } from "drizzle-orm";
import { Hono } from "hono";
import { AiRequest, NewSlots } from "../../db/model/ai-requests";
import { momentAt } from "../../db/model/clock-times";
import { addDays, type Day, daysBetween } from "../../db/model/days";
import { aiRequests } from "../../db/schema/ai-requests";
import { clients } from "../../db/schema/clients";
import { contentPlans } from "../../db/schema/content-plans";
import { liveSlotIds, loadRequest, readBackRequest } from "../ai/requests";
import type { Area } from "../lib/area";
import { answering, type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { newId } from "../lib/drafts";
import { conflict, invalid } from "../lib/problems";
import { route } from "../lib/route";
import { createPosts } from "./posts/save-posts";

const slotTime = "10:00";

interface PlanDays {
  start_date: Day;
  end_date: Day;
  time_zone: string | null;
}

async function readPlan(ctx: Ctx, id: string): Promise<PlanDays | undefined> {
  const { start_date, end_date } = contentPlans;
  const [plan] = await ctx.read(
    ctx.db
      .select({ start_date, end_date, time_zone: clients.time_zone })
      .from(contentPlans)
      .innerJoin(clients, eq(clients.id, contentPlans.client_id))
      .where(and(eq(contentPlans.id, id), isNull(contentPlans.deleted_at))),
  );
  return plan;
}

/** The ideas are spread over the days that the plan has left. `share` is an idea's place among them, from 0 to 1. */
function momentIn(ctx: Ctx, plan: PlanDays, share: number): string | null {
  const tomorrow = addDays(today(ctx), 1);
  const first = daysBetween(tomorrow, plan.start_date) > 0 ? plan.start_date : tomorrow;
  const days = daysBetween(first, plan.end_date) + 1;
  if (days < 1) return null;
  return momentAt(addDays(first, Math.floor(share * days)), slotTime, plan.time_zone ?? ctx.workspace.time_zone);
}

async function createSlots(ctx: Ctx, id: string, { ideas: chosen, plan_id }: NewSlots): Promise<Changes<AiRequest>> {
  const [request, plan] = await Promise.all([loadRequest(ctx, id), plan_id ? readPlan(ctx, plan_id) : undefined]);
  if (!request.result || !("ideas" in request.result)) throw conflict("no_ideas", "This request has no ideas.");
  const { ideas } = request.result;
  if (chosen?.some((place) => place >= ideas.length))
    throw invalid({ ideas: `Give places from 0 to ${ideas.length - 1}.` });

  const slot_ids = ideas.map(
    (_, place) => request.slot_ids[place] ?? ((chosen?.includes(place) ?? true) ? newId() : null),
  );
  const slots = ideas.flatMap(({ title, description, channel, format }, place) => {
    const slotId = slot_ids[place];
    if (!slotId || request.slot_ids[place]) return [];
    const publish_at = plan ? momentIn(ctx, plan, place / ideas.length) : null;
    const where = { client_id: request.client_id, plan_id: plan_id ?? null, publish_at };
    return [{ id: slotId, name: title, notes: description, status: "planned" as const, channel, format, ...where }];
  });
  if (!slots.length) return answering(request);

  const isThis = eq(aiRequests.id, id);
  const holds = sql`(select (${liveSlotIds}) from ${aiRequests} where ${isThis}) = ${JSON.stringify(request.slot_ids)}`;
  return join(
    {
      guards: [{ name: "slots_unchanged", holds }],
      statements: [ctx.db.update(aiRequests).set({ slot_ids }).where(isThis)],
      answer: readBackRequest(ctx, id),
    },
    await createPosts(ctx, slots),
  );
}

const slotRoutes = new Hono<AppEnv>().post(
  "/:id/create-slots",
  route(
    {
      summary: "Turn a request's ideas into slots, each once",
      needs: "post.create",
      json: NewSlots,
      answers: AiRequest,
    },
    (ctx, { id, json }) => commit(ctx, () => createSlots(ctx, id, json)),
  ),
);

export const ideaSlotFlow: Area = { routes: { "/ai-requests": slotRoutes } };
