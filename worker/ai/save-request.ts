// The writes in the life of a request: it starts, and then it finishes, is stopped, or is given up.
import { and, eq, lt, sql } from "drizzle-orm";
import type { Briefing } from "../../db/model/ai-prompt";
import { judgeReply, type Verdict } from "../../db/model/ai-replies";
import type { AiRequest, NewAiRequest } from "../../db/model/ai-requests";
import { aiLimits } from "../../db/model/ai-vocabulary";
import { isInScope, may } from "../../db/model/permissions";
import { searchTextOf } from "../../db/model/search-text";
import { aiRequests as table } from "../../db/schema/ai-requests";
import { answering, type Changes, mapAnswer } from "../lib/changes";
import { type BaseCtx, type Ctx, type SignedInCtx, secondsFromNow, today } from "../lib/context";
import type { Statement } from "../lib/database";
import { newId } from "../lib/drafts";
import { conflict, forbidden } from "../lib/problems";
import { idTaken } from "../lib/records";
import type { Answer } from "./ask-model";
import { prepare } from "./briefing";
import { capGuards } from "./cap";
import { loadRequest, lookUpRequest, readBackRequest } from "./requests";
import { type Connection, connectionOf } from "./settings";

type Row = typeof table.$inferInsert;

/** A request, with what it takes to run it. There is nothing to run for a pasted or a repeated one. */
export interface Started {
  request: AiRequest;
  call?: { briefing: Briefing; connection: Connection };
}

function textsIn(value: unknown): string[] {
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value ?? "")];
}

function wordsOf({ input, client, post }: Briefing, result?: object): string {
  return searchTextOf([client.name, post?.name, input.brief, ...textsIn(result)].join(" "));
}

function valuesOf(briefing: Briefing, verdict: Verdict): Partial<Row> {
  return "code" in verdict
    ? { status: "failed", error_code: verdict.code, error_detail: verdict.detail }
    : { status: "succeeded", ...verdict, search_text: wordsOf(briefing, verdict.result) };
}

export async function startRequest(ctx: SignedInCtx, question: NewAiRequest): Promise<Changes<Started>> {
  const { id = newId(), tool, client_id, reply } = question;
  const [earlier, { briefing, prompt, setting }] = await Promise.all([lookUpRequest(ctx, id), prepare(ctx, question)]);
  if (earlier && !isInScope(ctx.actor, "client", earlier.client_id)) throw idTaken();
  if (earlier) return answering({ request: earlier });
  const connection = reply === undefined ? connectionOf(ctx.env, setting) : undefined;
  if (reply === undefined && !connection)
    throw conflict("no_provider", "No AI provider is connected. Get the prompt, and paste a reply to it.");

  const row: Row = {
    id,
    tool,
    client_id,
    prompt,
    user_id: ctx.actor.id,
    created_at: ctx.now,
    day: today(ctx),
    input: briefing.input,
    search_text: wordsOf(briefing),
    source: connection?.provider ?? "pasted",
    model: connection?.model,
    is_counted: Boolean(connection),
    status: "running",
    ...(reply !== undefined && { reply, ...valuesOf(briefing, judgeReply(briefing, reply)) }),
  };
  const stored = {
    // A second try with the same id must not be told that the first has used up the cap.
    guards: [
      { name: "id_free", holds: sql`not exists (select 1 from ${table} where ${table.id} = ${id})` },
      ...(connection ? capGuards(ctx, setting.monthly_cap) : []),
    ],
    statements: [ctx.db.insert(table).values(row)],
    answer: readBackRequest(ctx, id),
  };
  return mapAnswer(stored, (request) => ({ request, call: connection && { briefing, connection } }));
}

/** A provider that turned a request away has charged nothing for it. */
const turnedAway = ["rate_limited", "key_refused", "address_refused", "unreachable", "provider_error"];

function ending(ctx: BaseCtx, id: string, values: Partial<Row>): Statement {
  return ctx.db
    .update(table)
    .set(values)
    .where(and(eq(table.id, id), eq(table.status, "running")));
}

/** A request that was stopped meanwhile stays stopped, and keeps as much of its reply as came. */
export function finishRequest(
  ctx: Ctx,
  { id, created_at }: AiRequest,
  briefing: Briefing,
  { failure, ...answer }: Answer,
  isStopped: boolean,
): Changes<AiRequest> {
  const facts = {
    ...answer,
    duration_ms: ctx.runtime.clock().getTime() - Date.parse(created_at),
    is_counted: !failure || !turnedAway.includes(failure.code),
  };
  const outcome = isStopped
    ? { status: "stopped" as const }
    : valuesOf(briefing, failure ?? judgeReply(briefing, answer.reply));
  return {
    statements: [ctx.db.update(table).set(facts).where(eq(table.id, id)), ending(ctx, id, outcome)],
    answer: readBackRequest(ctx, id),
  };
}

export async function stopRequest(ctx: Ctx, id: string): Promise<Changes<AiRequest>> {
  const request = await loadRequest(ctx, id);
  if (request.user_id !== ctx.actor.id && !may(ctx.actor, "others.delete"))
    throw forbidden("Only a manager, or the person who made this request, can stop it.");
  return { statements: [ending(ctx, id, { status: "stopped" })], answer: readBackRequest(ctx, id) };
}

/** Ends the requests whose worker went away, as on a restart. */
export async function giveUpLostRequests(ctx: BaseCtx): Promise<void> {
  await ctx.db
    .update(table)
    .set({
      status: "failed",
      error_code: "interrupted",
      error_detail: "Revel was interrupted before the reply came. Try again.",
    })
    .where(and(eq(table.status, "running"), lt(table.created_at, secondsFromNow(ctx, -aiLimits.seconds - 60))));
}
