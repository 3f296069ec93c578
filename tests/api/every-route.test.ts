import { expect, test } from "vitest";
import { permissions } from "../../db/model/permissions";
import { api, apiBase } from "../../worker/api";
import { authRoutes } from "../../worker/auth/routes";
import { specOf } from "../../worker/lib/route";
import { password } from "./support/agency";
import { agencyToday, authClient, enrolled, ok, signedIn } from "./support/auth-client";

const levels = ["freelancer", "user", "manager", "admin"];

// The first entry of /auth/v1 is the middleware that names the protocol's version.
const routes = [
  ...api.routes.map((route) => ({ ...route, path: apiBase + route.path })),
  ...authRoutes(() => ({}))
    .routes.slice(1)
    .map((route) => ({ ...route, path: `/auth/v1${route.path}` })),
].map(({ method, path, handler }) => ({ method, path, spec: specOf(handler) }));

/** The code with which the rules refuse this caller, if they do. */
function refusalFor(caller, { method, spec: { needs, inPerson, readsOnly } }) {
  if (caller.unknown) return caller.unknown;
  if (caller.access && inPerson) return "session_required";
  if (caller.access === "read" && method !== "GET" && !readsOnly) return "read_only_token";
  if (needs === "session") return undefined;
  if (caller.outside) return caller.outside;
  return needs === "member" || levels.indexOf(caller.level) >= levels.indexOf(permissions[needs])
    ? undefined
    : "forbidden";
}

const tokenOf = ({ session }) => session.access_token;

async function apiToken({ admin }, access) {
  return { level: "admin", access, token: (await admin.post("/me/api-tokens", { name: "Script", access })).token };
}

const callers = {
  nobody: async () => ({ unknown: "no_authorization" }),
  "a pending account": async (world) => {
    world.bindings.MAIL_FROM = undefined;
    return {
      outside: "pending_approval",
      token: tokenOf(await ok(authClient(world).signUp({ email: "pat@example.com", password }))),
    };
  },
  "a deactivated admin": async ({ admin, invite }) => {
    const former = await invite("bo@example.com", "admin");
    await admin.post(`/members/${former.id}/deactivate`);
    return { unknown: "session_not_found", token: tokenOf(former) };
  },
  "an admin before the second factor": async (world) => {
    await enrolled(world, (await signedIn(world)).client);
    return { outside: "mfa_required", token: tokenOf(await signedIn(world)) };
  },
  "an admin who must enrol": async ({ admin }) => {
    await admin.patch("/settings/sign-in", { require_mfa: true });
    return { outside: "mfa_enrollment_required", token: tokenOf(admin) };
  },
  "a freelancer": async ({ invite }) => ({
    level: "freelancer",
    token: tokenOf(await invite("fay@example.com", "user", { client_ids: [] })),
  }),
  "a user": async ({ user }) => ({ level: "user", token: tokenOf(user) }),
  "a manager": async ({ manager }) => ({ level: "manager", token: tokenOf(manager) }),
  "an admin": async ({ admin }) => ({ level: "admin", token: tokenOf(admin) }),
  "an admin's read-only token": (world) => apiToken(world, "read"),
  "an admin's full token": (world) => apiToken(world, "full"),
};

test("every route has a rule, and no two share a method and path", () => {
  const known = ["nothing", "session", "member", ...Object.keys(permissions)];
  expect(routes.filter(({ spec }) => !known.includes(spec?.needs))).toEqual([]);
  const names = routes.map(({ method, path }) => `${method} ${path}`);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.for(Object.keys(callers))("every route admits or refuses %s as the table of permissions says", async (name) => {
  const world = await agencyToday();
  const caller = await callers[name](world);
  const guarded = routes.filter(({ spec }) => spec.needs !== "nothing");
  const isLogout = ({ path }) => path.endsWith("/logout");
  const wrong = [];
  for (const route of [...guarded.filter((route) => !isLogout(route)), ...guarded.filter(isLogout)]) {
    const { method, path, spec } = route;
    // An unknown id and a broken body get past the rule, and then change nothing.
    const response = await world.fetch(path.replace(/:\w+(\{[^/]*\})?/g, crypto.randomUUID()), {
      method,
      headers: caller.token ? { Authorization: `Bearer ${caller.token}` } : {},
      body: spec.json ? "{" : undefined,
    });
    const body = await response.text();
    const { status } = response;
    const code = response.ok ? undefined : JSON.parse(body).code;
    const refusal = refusalFor(caller, route);
    // A route that is open to all members or accounts may have finer rules of its own.
    const hasFinerRule = (spec.needs === "member" && code === "forbidden") || code === "insufficient_aal";
    const isRight = refusal
      ? [401, 403].includes(status) && code === refusal
      : hasFinerRule || (![401, 403].includes(status) && status < 500);
    if (!isRight) wrong.push(`${method} ${path}: ${status} ${code}, and the rules say ${refusal ?? "admit"}`);
  }
  expect(wrong).toEqual([]);
});
