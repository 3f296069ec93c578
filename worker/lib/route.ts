import type { Context, Handler, TypedResponse } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { limits } from "../../db/model/limits";
import { may, type Permission } from "../../db/model/permissions";
import { authenticate } from "./authenticate";
import type { AppEnv, BaseCtx, SignedInCtx } from "./context";
import { forbidden, Problem } from "./problems";
import { parseJson, validate } from "./validation";

/** A permission; or `member` for any approved account, `session` for any account, `nothing` for anyone. */
export type Needs = Permission | "member" | "session" | "nothing";

export interface RouteSpec {
  summary: string;
  needs: Needs;
  json?: z.ZodType;
  query?: z.ZodObject;
  /** Only these fields are sent. Without it, the answer has no JSON body. */
  answers?: z.ZodType;
  status?: 101 | 200 | 201 | 204;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface RouteInput<Spec extends RouteSpec> {
  /** The `:id` of the path. */
  id: string;
  json: Parsed<Spec["json"]>;
  query: Parsed<Spec["query"]>;
  request: Request;
}

type RouteCtx<Spec extends RouteSpec> = Spec["needs"] extends "nothing" ? BaseCtx : SignedInCtx;

/** What Hono's client learns of the route. */
export type DeclaredHandler<Spec extends RouteSpec> = Handler<
  AppEnv,
  string,
  Spec["json"] extends z.ZodType ? { in: { json: z.input<Spec["json"]> } } : object,
  Promise<TypedResponse<Parsed<Spec["answers"]>, 200, "json">>
>;

const specs = new WeakMap<object, RouteSpec>();

export function specOf(handler: object): RouteSpec | undefined {
  return specs.get(handler);
}

async function admit(c: Context<AppEnv>, needs: Needs): Promise<BaseCtx> {
  if (needs === "nothing") return c.var.ctx;
  const ctx = await authenticate(c.var.ctx, c.req.header("Authorization"));
  if (needs === "session") return ctx;
  if (ctx.actor.status !== "active")
    throw new Problem(403, "pending_approval", "An admin has yet to approve your account.");
  if (needs !== "member" && !may(ctx.actor, needs)) throw forbidden();
  return ctx;
}

const limitBody = bodyLimit({
  maxSize: limits.bodyBytes,
  onError: () => {
    throw new Problem(
      413,
      "too_large",
      `A request body can be at most ${limits.bodyBytes.toLocaleString("en")} bytes.`,
    );
  },
});

async function readJson(c: Context<AppEnv>): Promise<unknown> {
  await limitBody(c, async () => {});
  return parseJson(await c.req.text());
}

/** A parameter given twice reads as one list. */
function readQuery(c: Context<AppEnv>): Record<string, string> {
  const entries = Object.entries(c.req.queries()).map(([name, values]) => [name, values?.join(",")]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** Declares a route's permission, input and output, and holds the route to them. */
export function route<const Spec extends RouteSpec>(
  spec: Spec,
  handle: (ctx: RouteCtx<Spec>, input: RouteInput<Spec>) => Promise<Parsed<Spec["answers"]> | Response>,
): DeclaredHandler<Spec> {
  const handler = async (c: Context<AppEnv>): Promise<Response> => {
    const ctx = await admit(c, spec.needs);
    const input = {
      id: c.req.param("id")?.toLowerCase() ?? "",
      query: spec.query && validate(spec.query, readQuery(c)),
      json: spec.json && validate(spec.json, await readJson(c)),
      request: c.req.raw,
    };
    const answer = await handle(ctx as RouteCtx<Spec>, input as RouteInput<Spec>);
    if (answer instanceof Response) return answer;
    const init = { status: spec.status ?? 200, headers: { "Cache-Control": "no-store" } };
    return spec.answers ? Response.json(spec.answers.parse(answer), init) : new Response(null, init);
  };
  specs.set(handler, spec);
  return handler as unknown as DeclaredHandler<Spec>;
}
