import { expect, onTestFinished, test, vi } from "vitest";
import { agency, authCall, password } from "./support/agency";

function logLines() {
  const lines = [];
  for (const level of ["info", "error"])
    vi.spyOn(console, level).mockImplementation((line) => lines.push(JSON.parse(line)));
  onTestFinished(() => vi.restoreAllMocks());
  return lines;
}

test("answers, refusals and unknown routes all carry the security headers and an id of their own", async () => {
  const { fetch } = await agency();
  const ids = new Set();
  const paths = ["/api/v1/health", "/api/v1/tasks", "/api/v1/nothing", "/auth/v1/user", "/auth/v1/callback"];
  for (const path of paths) {
    const { headers } = await fetch(path, { headers: { "X-Request-Id": "chosen by the caller" } });
    expect(Object.fromEntries(headers), path).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none';.*frame-ancestors 'none'/),
      "strict-transport-security": "max-age=31536000",
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    });
    ids.add(headers.get("X-Request-Id"));
  }
  expect(ids.size).toBe(paths.length);
});

test("the log names a request's route, and nothing of its address, headers or body", async () => {
  const world = await agency();
  const { admin, bindings, fetch } = world;
  const { url: feed } = await admin.post("/me/calendar-feed");
  const lines = logLines();
  await fetch(feed);
  expect(lines).toEqual([]);

  bindings.LOG_REQUESTS = "true";
  const { headers } = await fetch(feed);
  await fetch("/api/v1/live?ticket=a-ticket");
  await fetch("/api/v1/no-route/a-token");
  await authCall(world, "/token?grant_type=password", { email: "ada@example.com", password });
  const lineOf = (method, route, status, request_id = expect.any(String)) => ({
    level: "info",
    message: "Request",
    request_id,
    method,
    route,
    status,
    duration_ms: expect.any(Number),
  });
  expect(lines).toEqual([
    lineOf("GET", "/api/v1/calendar-feeds/:file", 200, headers.get("X-Request-Id")),
    lineOf("GET", "/api/v1/live", 401),
    lineOf("GET", null, 404),
    lineOf("POST", "/auth/v1/token", 200),
  ]);
});

test("a fault is logged under its request's id, without the keys and addresses that its message quotes", async () => {
  const { admin, meter } = await agency();
  const lines = logLines();
  meter.intercept = () => {
    throw new Error(
      `no column code_challenge_method at https://me:pw@hooks.example.com/T1/abc?key=1 with Bearer abc, ${admin.session.access_token}`,
    );
  };
  const responses = await Promise.all([admin.raw("GET", "/tasks"), admin.raw("GET", "/clients")]);
  for (const [index, route] of ["/api/v1/tasks", "/api/v1/clients"].entries()) {
    expect(lines.filter(({ request_id }) => request_id === responses[index].headers.get("X-Request-Id"))).toMatchObject(
      [
        {
          level: "error",
          reason:
            "no column code_challenge_method at https://hooks.example.com with Bearer [hidden] [hidden].[hidden].[hidden]",
        },
        { level: "error", route, status: 500 },
      ],
    );
  }
});
