import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Day, dayAt } from "../../db/model/days";
import type { Me, Workspace } from "../../db/model/people";
import type { Actor } from "../../db/model/permissions";
import type { TokenAccess } from "../../db/model/profile";
import type { MemberStatus } from "../../db/model/vocabulary";
import type { Room } from "../../party/room";
import { batchedReader, openDatabase, type Reader } from "./database";
import type { JobKind } from "./jobs";

export interface Env {
  DB: D1Database;
  FILES: R2Bucket;
  /** Static files that are too large for the bundle: the fonts of PDFs. */
  ASSETS: Fetcher;
  ROOM: DurableObjectNamespace<Room>;
  EMAIL?: SendEmail;
  /** Workers AI, which only a worker on Cloudflare has. */
  AI?: Ai;
  SECRET_KEY: string;
  /** Where people open Revel, without a trailing slash. Links in mail lead there. */
  SITE_URL: string;
  /** The sender of mail until the admin sets one. */
  MAIL_FROM?: string;
  /** Takes the place of the EMAIL binding on a local server. */
  LOCAL_MAIL_URL?: string;
  /** If set, the first sign-up must bring it. */
  CLAIM_TOKEN?: string;
  /** Origins, parted by commas, that may be reached although they are not public https ones. */
  OUTBOUND_ALLOW?: string;
  /** With "true" every request is logged, and not only those that fail. */
  LOG_REQUESTS?: string;
  ANTHROPIC_API_URL?: string;
  RESEND_API_URL?: string;
  TWILIO_API_URL?: string;
  TURNSTILE_API_URL?: string;
  GOOGLE_ISSUER?: string;
  MICROSOFT_LOGIN_URL?: string;
}

/** What the worker is given from outside. Tests bring their own clock. */
export interface Runtime {
  clock: () => Date;
  jobKinds: readonly JobKind[];
  /** Starts the runs of rules that a commit has queued. */
  startRuns: (ctx: Ctx, ids: string[]) => void;
}

/** Where a request comes from, and the origin that it was sent to. */
export interface Visitor {
  origin: string;
  ip_address: string | null;
  user_agent: string | null;
}

export interface BaseCtx {
  env: Env;
  db: DrizzleD1Database;
  /** Reads that are asked for together share one trip to D1. */
  read: Reader;
  /** The only source of time, as an ISO moment. */
  now: string;
  runtime: Runtime;
  /** Absent under cron. */
  visitor?: Visitor;
  waitUntil: (work: Promise<unknown>) => void;
}

/** What a verb runs in. */
export interface Ctx extends BaseCtx {
  actor: Actor;
  workspace: Workspace;
  /** The name in the history of someone who acts through a link, without an account. */
  guestName?: string;
  /** The time zones that clients have, for a signed-in person. SQLite knows none, so a query is told their days. */
  clientZones?: string[];
  /** Set while a job or a rule runs. The chain is of the rules that have led here, the acting one last. */
  cause?: { key: string; requested_by: string | null; chain?: string[] };
}

export interface Person extends Actor, Pick<Me, "time_zone" | "time_off" | "picture_id" | "mfa_step"> {
  id: string;
  name: string;
  email: string;
  status: MemberStatus;
  has_password: boolean;
  /** The id of the session, or of the API token. */
  session_id: string;
  /** Null unless the caller came with an API token. */
  token_access: TokenAccess | null;
}

export interface SignedInCtx extends Ctx {
  actor: Person;
}

export interface AppEnv {
  Bindings: Env;
  Variables: { ctx: BaseCtx };
}

export function baseContext(env: Env, execution: Pick<ExecutionContext, "waitUntil">, runtime: Runtime): BaseCtx {
  const db = openDatabase(env.DB);
  return {
    env,
    db,
    read: batchedReader(db),
    now: runtime.clock().toISOString(),
    runtime,
    waitUntil: (work) => execution.waitUntil(work),
  };
}

/** The person at the start of it all. */
export function requesterOf({ cause, actor }: Ctx): string | null {
  return cause ? cause.requested_by : actor.id;
}

export function today(ctx: Ctx): Day {
  return dayAt(new Date(ctx.now), ctx.workspace.time_zone);
}

export function secondsFromNow(ctx: BaseCtx, seconds: number): string {
  return new Date(Date.parse(ctx.now) + seconds * 1000).toISOString();
}

/** The site as the caller has opened it. A link that goes to anyone else uses `SITE_URL`. */
export function ownOrigin(ctx: BaseCtx): string {
  return ctx.visitor?.origin ?? ctx.env.SITE_URL;
}
