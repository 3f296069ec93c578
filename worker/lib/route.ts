import type { Context, Handler, TypedResponse } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { limits } from "../../db/model/limits";
import { may, type Permission } from "../../db/model/permissions";
import { authenticate, requireMember } from "./authenticate";
import type { AppEnv, BaseCtx, SignedInCtx, Visitor } from "./context";
import { forbidden, Problem } from "./problems";
import { parseJson, validate } from "./validation";

/** A permission; or `member` for any approved account, `session` for any account, `nothing` for anyone. */
type Needs = Permission | "member" | "session" | "nothing";

export interface RouteSpec {
  summary: string;
  needs: Needs;
  /** An API token is refused. For whatever shows, gives or changes a way to sign in. */
  inPerson?: boolean;
  /** It is no GET, but changes nothing, so a read-only API token may call it. */
  readsOnly?: boolean;
  /** The body is a file of at most this many bytes. */
  maxUploadBytes?: number;
  json?: z.ZodType;
  query?: z.ZodObject;
  /** Only these fields are sent. Without it, the answer has no JSON body. */
  answers?: z.ZodType;
  status?: 101 | 200 | 201 | 204 | 302 | 303;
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

function visitorOf({ req }: Context<AppEnv>): Visitor {
  return {
    origin: new URL(req.url).origin,
    ip_address: req.header("CF-Connecting-IP")?.slice(0, 45) ?? null,
    user_agent: req.header("User-Agent")?.slice(0, 300) ?? null,
  };
}

async function admit(c: Context<AppEnv>, { needs, inPerson, readsOnly }: RouteSpec): Promise<BaseCtx> {
  const base = { ...c.var.ctx, visitor: visitorOf(c) };
  if (needs === "nothing") return base;
  const ctx = await authenticate(base, c.req.header("Authorization"));
  const { token_access } = ctx.actor;
  if (token_access && inPerson)
    throw new Problem(403, "session_required", "An API token cannot do this. Sign in instead.");
  if (token_access === "read" && !readsOnly && !["GET", "HEAD"].includes(c.req.method))
    throw new Problem(403, "read_only_token", "This API token can only read.");
  if (needs === "session") return ctx;
  requireMember(ctx.actor);
  if (needs !== "member" && !may(ctx.actor, needs)) throw forbidden();
  return ctx;
}

async function limitBody(c: Context<AppEnv>, maxSize: number): Promise<void> {
  const onError = (): never => {
    throw new Problem(413, "too_large", `A request body can be at most ${maxSize.toLocaleString("en")} bytes.`);
  };
  await bodyLimit({ maxSize, onError })(c, async () => {});
}

async function readJson(c: Context<AppEnv>): Promise<unknown> {
  await limitBody(c, limits.bodyBytes);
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
    const ctx = await admit(c, spec);
    if (spec.maxUploadBytes) await limitBody(c, spec.maxUploadBytes);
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

/** The second id of a path that has two. */
export function lastId({ url }: Request): string {
  return new URL(url).pathname.split("/").at(-1)?.toLowerCase() ?? "";
}
