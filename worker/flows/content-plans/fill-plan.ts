// A template's weekly rhythm, laid over a plan's days.
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { type DaySpan, lengthOf } from "../../../db/model/calendar";
import type { ContentPlan } from "../../../db/model/content-plans";
import { dayAt } from "../../../db/model/days";
import { limits } from "../../../db/model/limits";
import type { FilledPlan, FilledSlot, Filling, PlanTemplate } from "../../../db/model/plan-templates";
import type { Post } from "../../../db/model/posts";
import { laterOf, monthOn, nameOfMonth } from "../../../db/model/retainer-months";
import { type DatedSlot, slotLimits, slotsIn, takeOpenSlots } from "../../../db/model/slots";
import { contentPlans as planTable } from "../../../db/schema/content-plans";
import { slotOrigins } from "../../../db/schema/slots";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { draftEdit, draftNew } from "../../lib/drafts";
import { type LinkTargets, linkGuards, readLinkTargets } from "../../lib/links";
import { load } from "../../lib/load";
import { invalid } from "../../lib/problems";
import { authorize } from "../../lib/resource";
import { insertRows } from "../../lib/rows";
import { posts } from "../../posts/posts";
import { targetsOf } from "../../work/add-tasks";
import { contentPlans } from "./plans";
import { forgetOrigins, isUntouched, type PlanSlots, readSlots, readZone } from "./read-slots";
import { planTemplates } from "./templates";

function wantedPlan({ plan_id, client_id, month }: Filling): { where: SQL | undefined; span?: DaySpan } {
  if (plan_id && !client_id && !month) return { where: eq(planTable.id, plan_id) };
  if (plan_id || !client_id || !month) throw invalid({ plan_id: "Give either a plan, or a client and a month." });
  const span = monthOn(`${month}-01`, `${month}-01`);
  const isMonth = and(eq(planTable.start_date, span.from), eq(planTable.end_date, span.to));
  return { where: and(eq(planTable.client_id, client_id), isMonth, isNull(planTable.deleted_at)), span };
}

function keyOf({ date, time, channel }: DatedSlot): string {
  return `${date} ${time} ${channel}`;
}

/** Those of the plan's days that are not over. */
function datedSlots(ctx: Ctx, template: PlanTemplate, plan: ContentPlan, zone: string): DatedSlot[] {
  const span = { from: laterOf(plan.start_date, dayAt(new Date(ctx.now), zone)), to: plan.end_date };
  const slots = lengthOf(span) <= slotLimits.filledDays && slotsIn(template.slots, span, zone);
  if (slots && slots.length <= limits.bulk) return slots;
  throw invalid({ plan_id: `A template fills at most a year, and ${limits.bulk} slots. Choose a shorter plan.` });
}

interface Placing {
  slots: FilledSlot[];
  effects: Effects;
}

function placeSlots(ctx: Ctx, plan: ContentPlan, stored: PlanSlots, dated: DatedSlot[], targets: LinkTargets): Placing {
  const live = new Set(stored.posts.map(({ id }) => id));
  const earlier = stored.origins.filter(({ source }) => source === "template");
  const madeBy = (wanted: string): Set<string> =>
    new Set(stored.origins.filter(({ source }) => source === wanted).map(({ post_id }) => post_id));
  const [promised, filled] = [madeBy("retainer"), madeBy("template")];
  const isOpen = (post: Post): boolean =>
    promised.has(post.id) && !filled.has(post.id) && isUntouched(post) && !post.theme;
  const taken = new Set([
    ...earlier.filter(({ post_id }) => live.has(post_id)).map(({ key }) => key),
    ...stored.posts.flatMap((post) => (isOpen(post) ? [] : `${post.publish_at} ${post.channel}`)),
  ]);
  const missing = dated.filter((slot) => !taken.has(keyOf(slot)) && !taken.has(`${slot.publish_at} ${slot.channel}`));
  const reused = takeOpenSlots(missing, stored.posts.filter(isOpen));
  const place = { client_id: plan.client_id, plan_id: plan.id, owner_id: ctx.actor.id };

  const placed = missing.map((slot) => {
    const { channel, format, publish_at } = slot;
    const values = { channel, format, publish_at, theme: slot.theme || null };
    const open = reused.get(slot);
    if (!open) {
      const change = draftNew(ctx, posts, { ...values, ...place }, targets);
      return { key: keyOf(slot), post_id: change.after.id, records: [change] };
    }
    const records = draftEdit(ctx, posts, open, values);
    return { key: keyOf(slot), post_id: open.id, records };
  });
  // A slot that was deleted is made again.
  const gone = earlier.filter(({ post_id }) => !live.has(post_id)).map(({ post_id }) => post_id);
  const isGone = sql`${slotOrigins.source} = 'template' and ${isAmong(slotOrigins.post_id, gone)}`;
  const origins = placed.map(({ key, post_id }) => ({ plan_id: plan.id, source: "template", key, post_id }));
  return {
    slots: dated.map((slot) => ({
      ...slot,
      outcome: reused.has(slot) ? "reused" : missing.includes(slot) ? "created" : "kept",
    })),
    effects: {
      records: placed.flatMap(({ records }) => records),
      statements: [forgetOrigins(ctx, plan.id, isGone), ...insertRows(ctx, slotOrigins, origins)],
    },
  };
}

export async function fillPlan(ctx: Ctx, templateId: string, input: Filling): Promise<Changes<FilledPlan>> {
  authorize(ctx, "create", "post");
  const { where, span } = wantedPlan(input);
  const { plan_id, client_id } = input;
  const [template, stored, time_zone, named] = await Promise.all([
    load(ctx, planTemplates, templateId),
    readSlots(ctx, where),
    readZone(ctx, client_id ?? sql`(select ${planTable.client_id} from ${planTable} where ${where})`),
    readLinkTargets(ctx, "post", [{ plan_id, client_id, owner_id: ctx.actor.id }]),
  ]);
  const target = named.get(plan_id ?? client_id ?? "");
  if (target?.entity !== (plan_id ? "content_plan" : "client"))
    throw invalid(plan_id ? { plan_id: "Choose a plan that exists." } : { client_id: "Choose a client that exists." });

  const formats = template.slots.map(({ format }) => format);
  const content_types = [...new Set([...(stored.plan?.content_types ?? []), ...formats])];
  const monthly = span && {
    name: `${target.name.slice(0, limits.nameLength - 20).toWellFormed()} - ${nameOfMonth(span.from)}`,
    start_date: span.from,
    end_date: span.to,
    client_id,
    owner_id: ctx.actor.id,
  };
  const made = stored.plan ? undefined : draftNew(ctx, contentPlans, { ...monthly, content_types }, named);
  const plan = stored.plan ?? (made?.after as ContentPlan);
  const targets = new Map([
    ...named,
    ...targetsOf("client", [{ id: plan.client_id, name: plan.client_name, client_id: plan.client_id }]),
    ...targetsOf("content_plan", [plan]),
  ]);
  const { slots, effects } = placeSlots(ctx, plan, stored, datedSlots(ctx, template, plan, time_zone), targets);
  if (input.dry_run) return answering({ plan_id: stored.plan?.id ?? null, time_zone, slots });
  if (!slots.length) throw invalid({ [span ? "month" : "plan_id"]: "None of the template's days is left in it." });

  const isFirst = { name: "first_plan", holds: sql`not exists (select 1 from ${planTable} where ${where})` };
  const ofPlan: Effects = {
    records: made ? [made] : draftEdit(ctx, contentPlans, plan, { content_types }),
    guards: [...linkGuards(named.values()), ...(made ? [isFirst] : [])],
  };
  return join(answering({ plan_id: plan.id, time_zone, slots }), ofPlan, effects);
}
