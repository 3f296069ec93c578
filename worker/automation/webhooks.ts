// The endpoints that rules can call. A rule names one by its id, so neither a rule nor its history holds an address.
import { eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { z } from "zod";
import { ruleLimits } from "../../db/model/automation/vocabulary";
import { NewWebhook, Webhook, WebhookPatch, WebhookTest } from "../../db/model/automation/webhooks";
import { may } from "../../db/model/permissions";
import { automationRules, webhooks as table } from "../../db/schema/process";
import { settingsEvent } from "../lib/audit";
import { answering, type Changes, type Guard, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { isOutboundAllowed } from "../lib/outbound";
import { conflict, invalid, notFound, toProblem } from "../lib/problems";
import { route } from "../lib/route";
import { decrypt, encrypt } from "../lib/secrets";
import { deliverWebhook, type Endpoint, newSecret } from "./deliver-webhook";

type Row = typeof table.$inferSelect;
type Opened = Row & Endpoint;

async function open(ctx: Ctx, row: Row): Promise<Opened> {
  return { ...row, ...JSON.parse(await decrypt(ctx.env, row.sealed)) };
}

export async function loadWebhook(ctx: Ctx, id: string): Promise<Opened> {
  const [row] = await ctx.read(ctx.db.select().from(table).where(eq(table.id, id)));
  if (!row) throw notFound("webhook");
  return open(ctx, row);
}

async function listWebhooks(ctx: Ctx): Promise<Webhook[]> {
  const rows = await ctx.read(ctx.db.select().from(table).orderBy(table.id));
  return may(ctx.actor, "webhook.manage") ? Promise.all(rows.map((row) => open(ctx, row))) : rows;
}

async function save(
  ctx: Ctx,
  webhook: Omit<Opened, "sealed">,
  action: string,
  guard: Guard,
): Promise<Changes<Webhook>> {
  const { id, name, url, secret, created_at } = webhook;
  if (!isOutboundAllowed(url, ctx.env.OUTBOUND_ALLOW))
    throw invalid({ url: "Give a public address that starts with https://, without a user name or password." });
  const sealed = await encrypt(ctx.env, JSON.stringify({ url, secret }));
  const upsert = ctx.db
    .insert(table)
    .values({ id, name, sealed, created_at })
    .onConflictDoUpdate({ target: table.id, set: { name, sealed } });
  return join(
    answering(webhook, { guards: [guard], statements: [upsert] }),
    settingsEvent(ctx, `Webhook "${name}"`, action),
  );
}

function addWebhook(ctx: Ctx, input: Pick<Endpoint, "name" | "url">): Promise<Changes<Webhook>> {
  return save(ctx, { ...input, id: newId(), secret: newSecret(), created_at: ctx.now }, "created", {
    name: "webhooks_within_limit",
    holds: sql`(select count(*) from ${table}) < ${ruleLimits.webhooks}`,
    problem: conflict("too_many_webhooks", `A workspace can have at most ${ruleLimits.webhooks} webhooks.`),
  });
}

async function editWebhook(ctx: Ctx, id: string, values: Partial<Endpoint>): Promise<Changes<Webhook>> {
  const stored = await loadWebhook(ctx, id);
  return save(ctx, { ...stored, ...values }, "updated", {
    name: "webhook_unchanged",
    holds: sql`exists (select 1 from ${table} where ${table.id} = ${id} and ${table.sealed} = ${stored.sealed})`,
  });
}

async function deleteWebhook(ctx: Ctx, id: string): Promise<Changes<undefined>> {
  const { name } = await loadWebhook(ctx, id);
  const isUnused: Guard = {
    name: "webhook_unused",
    holds: sql`not exists (select 1 from ${automationRules} as rule, json_each(rule.actions) as step
      where rule.deleted_at is null and step.value ->> 'webhook_id' = ${id})`,
    problem: conflict("webhook_in_use", `A rule calls "${name}". Change or delete that rule first.`),
  };
  const statements = [ctx.db.delete(table).where(eq(table.id, id))];
  return join(
    answering(undefined, { guards: [isUnused], statements }),
    settingsEvent(ctx, `Webhook "${name}"`, "deleted"),
  );
}

async function testWebhook(ctx: Ctx, id: string): Promise<z.infer<typeof WebhookTest>> {
  const endpoint = await loadWebhook(ctx, id);
  return deliverWebhook(ctx, endpoint, { id: `msg_${newId()}`, type: "test", timestamp: ctx.now, data: {} }).then(
    () => ({ delivered: true, detail: `"${endpoint.name}" took the test message.` }),
    (error) => ({ delivered: false, detail: toProblem(error).message }),
  );
}

const managing = { needs: "webhook.manage", answers: Webhook } as const;

export const webhookRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      { summary: "List webhooks", needs: "automation_rule.read", answers: z.object({ items: z.array(Webhook) }) },
      async (ctx) => ({ items: await listWebhooks(ctx) }),
    ),
  )
  .post(
    "/",
    route({ ...managing, summary: "Add a webhook", json: NewWebhook, status: 201 }, (ctx, { json }) =>
      commit(ctx, () => addWebhook(ctx, json)),
    ),
  )
  .patch(
    "/:id",
    route({ ...managing, summary: "Edit a webhook", json: WebhookPatch }, (ctx, { id, json }) =>
      commit(ctx, () => editWebhook(ctx, id, json)),
    ),
  )
  .post(
    "/:id/new-secret",
    route({ ...managing, summary: "Give a webhook a new secret" }, (ctx, { id }) =>
      commit(ctx, () => editWebhook(ctx, id, { secret: newSecret() })),
    ),
  )
  .post(
    "/:id/test",
    route({ ...managing, summary: "Send a webhook a test message", answers: WebhookTest }, (ctx, { id }) =>
      testWebhook(ctx, id),
    ),
  )
  .delete(
    "/:id",
    route({ summary: "Delete a webhook", needs: "webhook.manage", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => deleteWebhook(ctx, id)),
    ),
  );
