import { z } from "zod";
import { isTransient, reasonOf } from "./database";
import { log, withoutSecrets } from "./log";

export const ProblemDetails = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
    current: z.record(z.string(), z.unknown()).optional().describe("Of an edit conflict: the stored values."),
  })
  .meta({ id: "Problem" });
export type ProblemDetails = z.infer<typeof ProblemDetails>;

const titles = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  426: "Upgrade Required",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
} as const;

interface Extras extends Pick<ProblemDetails, "fields" | "current"> {
  retryAfterSeconds?: number;
}

/** An error that is safe to show, and says what to do about it. */
export class Problem extends Error {
  readonly status: keyof typeof titles;
  readonly code: string;
  readonly extras: Extras;

  constructor(status: keyof typeof titles, code: string, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.extras = extras;
  }

  get headers(): Record<string, string> {
    const { retryAfterSeconds } = this.extras;
    return {
      ...(retryAfterSeconds ? { "Retry-After": String(retryAfterSeconds) } : {}),
      ...(this.status === 401 ? { "WWW-Authenticate": "Bearer" } : {}),
    };
  }

  toResponse(): Response {
    const { status, code, message: detail, extras } = this;
    const body: ProblemDetails = {
      type: "about:blank",
      title: titles[status],
      status,
      code,
      detail,
      fields: extras.fields,
      current: extras.current,
    };
    return new Response(JSON.stringify(body), {
      status,
      headers: { "Content-Type": "application/problem+json", ...this.headers },
    });
  }
}

export function invalid(fields: Record<string, string>): Problem {
  const detail = Object.entries(fields)
    .slice(0, 3)
    .map(([field, message]) => `${field}: ${message}`)
    .join(" ");
  return new Problem(422, "invalid", detail, { fields });
}

export function forbidden(detail = "Your role does not allow this. Ask an admin if you need it."): Problem {
  return new Problem(403, "forbidden", detail);
}

export function notFound(what: string): Problem {
  return new Problem(404, "not_found", `This ${what} does not exist, or was deleted.`);
}

export function conflict(code: string, detail: string, extras?: Extras): Problem {
  return new Problem(409, code, detail, extras);
}

export function logError(message: string, error: unknown): void {
  const frames = error instanceof Error ? error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) : undefined;
  log("error", message, { reason: withoutSecrets(reasonOf(error)), frames });
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logError("Unexpected error", error);
  return isTransient(error)
    ? new Problem(503, "unavailable", "The database is busy. Try again in a moment.", { retryAfterSeconds: 1 })
    : new Problem(500, "internal", "Something went wrong on our side. Try again.");
}
