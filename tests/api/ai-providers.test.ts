import { expect, test, vi } from "vitest";
import { modelKey, replies } from "./outside/replies";
import { agency } from "./support/agency";
import { connect, providers, streamed } from "./support/models";
import { outside } from "./support/worker";

async function bakery(now?) {
  const world = await agency(now);
  const client = await world.user.post("/clients", { name: "Bakery" });
  const question = { tool: "caption", client_id: client.id, channel: "instagram", brief: "Rye is back" };
  return { ...world, question, ask: (more = {}) => world.user.post("/ai-requests", { ...question, ...more }) };
}

const patiently = { timeout: 30_000 };

test.for(providers)("%s answers, and each of its faults is told plainly and keeps the input", async (provider) => {
  const world = await bakery();
  const model = await connect(world, provider, { reply: replies.caption });
  const events = await streamed(world.user, world.question);
  expect(events[0]).toMatchObject({ type: "started", request: { status: "running" } });
  const { request } = events.at(-1);
  expect(request).toMatchObject({
    status: "succeeded",
    source: provider,
    model: model.name,
    result: replies.caption,
    input_tokens: 321,
    output_tokens: 45,
  });
  expect(JSON.stringify((await model.seen()).calls[0].body.messages)).toContain(JSON.stringify(request.prompt));
  expect(await world.admin.post("/settings/ai/test")).toMatchObject({ is_working: true });

  const faults = [
    [{ fault: "rate_limit" }, "rate_limited", provider === "workers_ai" ? "in a minute" : "in 17 s"],
    [{ fault: "ended_early", reply: replies.caption }, "cut_off", "broke off"],
    [{ fault: "dropped", reply: replies.caption }, "cut_off", "broke off"],
    [{ reply: "Sure! Here is a caption." }, "malformed", "holds no JSON object"],
    [{ reply: { captions: [{ angle: "Plain" }] } }, "malformed", "captions.0.text is missing"],
    ...(provider === "workers_ai" ? [] : [[{ fault: "length", reply: replies.caption }, "too_long", "Ask for less"]]),
    [{ fault: "silence" }, "timed_out", "within 1 s"],
  ];
  for (const [script, error_code, words] of faults) {
    if (script.fault === "silence") await world.admin.patch("/settings/ai", { time_limit_seconds: 1 });
    await model.plays(script);
    const { id } = await world.ask();
    expect(await world.user.get(`/ai-requests/${id}`), JSON.stringify(script)).toMatchObject({
      status: "failed",
      error_code,
      error_detail: expect.stringContaining(words),
      result: null,
      input: { brief: "Rye is back", channel: "instagram" },
    });
    expect((await model.seen()).calls.length).toBeLessThan(2);
  }
  // All but the one that was turned away.
  expect(await world.user.get("/ai/status")).toMatchObject({ provider, used_this_month: faults.length });
});

test("a running request shows its progress, and stopping it hangs up on the provider", async () => {
  const world = await bakery();
  const model = await connect(world, "anthropic", { fault: "stall", reply: replies.caption });
  const id = crypto.randomUUID();
  const running = streamed(world.manager, { ...world.question, id });
  await vi.waitUntil(async () => (await model.seen()).calls.length, patiently);
  expect(await world.ask({ id })).toMatchObject({ status: "running" });
  await expect(world.user.post(`/ai-requests/${id}/stop`)).rejects.toMatchObject({ status: 403 });
  expect(await world.manager.post(`/ai-requests/${id}/stop`)).toMatchObject({ status: "stopped" });

  const events = await running;
  expect(events.findLast(({ type }) => type === "progress").result.captions[0]).toEqual(replies.caption.captions[0]);
  expect(events.at(-1).request).toMatchObject({
    status: "stopped",
    result: null,
    reply: expect.stringContaining("Rye"),
  });
  await vi.waitUntil(async () => (await model.seen()).wasHungUpOn, patiently);
  expect((await model.seen()).calls).toHaveLength(1);
});

test("a request that was lost with its worker is given up", async () => {
  const world = await bakery();
  const { id } = await world.ask({ reply: "lost" });
  await world.bindings.DB.prepare("update ai_requests set status = 'running'").run();
  const statusAfter = async (seconds) => {
    world.clock.advance(seconds);
    await world.cron();
    return world.user.get(`/ai-requests/${id}`);
  };
  expect(await statusAfter(600)).toMatchObject({ status: "running" });
  expect(await statusAfter(61)).toMatchObject({ status: "failed", error_code: "interrupted" });
});

test("the monthly cap holds under a race, spares pasted replies, and starts anew with the workspace's month", async () => {
  const world = await bakery(new Date("2027-01-31T14:50:00Z"));
  await world.admin.patch("/workspace", { time_zone: "Asia/Tokyo" });
  const model = await connect(world, "openai_compatible", { reply: replies.caption }, { monthly_cap: 3 });
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => world.ask().catch((error) => error)));
  expect(outcomes.map(({ status }) => status).sort()).toEqual([...Array(5).fill(429), ...Array(3).fill("succeeded")]);
  expect((await model.seen()).calls).toHaveLength(3);

  const refusal = await world.user.raw("POST", "/ai-requests", JSON.stringify(world.question));
  expect(refusal.headers.get("Retry-After")).toBe("600");
  expect(await refusal.json()).toMatchObject({ code: "monthly_cap_reached" });
  expect(await world.ask({ reply: JSON.stringify(replies.caption) })).toMatchObject({ status: "succeeded" });
  world.clock.advance(600);
  expect(await world.ask()).toMatchObject({ status: "succeeded", day: "2027-02-01" });
});

test("Workers AI is the default where it exists, and without it there is no provider", async () => {
  const world = await bakery();
  const { admin } = world;
  expect(await admin.get("/settings/ai")).toMatchObject({ provider: null, has_workers_ai: false, monthly_cap: 1000 });
  await expect(world.ask()).rejects.toMatchObject({ status: 409, code: "no_provider" });
  await expect(admin.patch("/settings/ai", { provider: "workers_ai" })).rejects.toThrow("deployed to Cloudflare");
  await admin.patch("/settings/ai", { monthly_cap: 5 });

  world.bindings.AI = {};
  expect(await admin.get("/ai/status")).toMatchObject({ provider: "workers_ai", model: expect.stringMatching(/^@cf/) });
  await admin.patch("/settings/ai", { provider: null });
  expect(await admin.get("/ai/status")).toMatchObject({ provider: null });
});

test("the key is stored sealed, shows nowhere, and goes only to the address that it was entered for", async () => {
  const world = await bakery();
  const { admin, bindings } = world;
  const model = await connect(world, "openai_compatible", { reply: replies.caption });
  await admin.patch("/settings/ai", { model: "unknown" });
  const unknown = await world.ask();
  expect(unknown.error_detail).toMatch(/error 404.*model unknown not found for \[key\]/);
  const stored = await bindings.DB.prepare("select value from settings").all();
  const shown = [unknown, stored.results, await admin.get("/settings/ai"), await admin.all("/audit-events")];
  expect(JSON.stringify(shown)).not.toContain(modelKey);

  await admin.patch("/settings/ai", { model: model.name, api_key: "sk-wrong" });
  expect(await admin.post("/settings/ai/test")).toEqual({
    is_working: false,
    detail: expect.stringContaining("refused the API key"),
  });
  const base_url = `${outside.models}/v1`;
  expect(await admin.patch("/settings/ai", { base_url: `${base_url}/chat/completions` })).toMatchObject({
    base_url,
    has_api_key: true,
  });
  expect(await admin.patch("/settings/ai", { base_url: `${outside.models}/v2` })).toMatchObject({ has_api_key: false });

  // As Ollama is called: without a key.
  await admin.patch("/settings/ai", { base_url });
  expect(await world.ask()).toMatchObject({ status: "succeeded" });
  expect((await model.seen()).calls[0].headers.authorization).toBeUndefined();
  await admin.patch("/settings/ai", { api_key: modelKey });
  await expect(admin.patch("/settings/ai", { provider: "anthropic" })).rejects.toThrow("needs an API key");
});

test("a private address needs OUTBOUND_ALLOW, also once saved, and only a model's answer counts", async () => {
  const world = await bakery();
  const advice = `OUTBOUND_ALLOW=${outside.models}`;
  const ollama = { provider: "openai_compatible", base_url: `${outside.models}/v1`, model: "gemma" };
  await expect(world.admin.patch("/settings/ai", ollama)).rejects.toMatchObject({
    fields: { base_url: expect.stringContaining(advice) },
  });

  const model = await connect(world, "openai_compatible", { fault: "redirect" });
  expect(await world.ask()).toMatchObject({
    error_code: "provider_error",
    error_detail: expect.stringContaining("307"),
  });
  await model.plays({ fault: "web_page" });
  expect(await world.ask()).toMatchObject({
    error_code: "provider_error",
    error_detail: expect.stringContaining("no reply that Revel can read"),
  });
  await model.plays({ reply: "x".repeat(61_000) });
  expect(await world.ask()).toMatchObject({ error_code: "too_long" });

  await model.plays({ reply: replies.caption });
  world.bindings.OUTBOUND_ALLOW = undefined;
  expect(await world.ask()).toMatchObject({
    error_code: "address_refused",
    error_detail: expect.stringContaining(advice),
  });
  expect((await model.seen()).calls).toEqual([]);
});
