import { expect, test } from "vitest";
import { replies } from "./outside/replies";
import { connect } from "./support/models";
import { twoClients } from "./support/two-clients";

function paste(person, client, tool, more = {}) {
  const reply = JSON.stringify(replies[tool]);
  return person.post("/ai-requests", {
    tool,
    client_id: client.id,
    brief: "Rye",
    channel: "instagram",
    reply,
    ...more,
  });
}

test("a prompt holds the client's guidelines and approved posts, and the admin's opening until it is reset", async () => {
  const { admin, manager, freelancer, mine, secret } = await twoClients();
  const client_id = mine.client.id;
  const line = await manager.listen();
  const brand = { brand_voice: "Dry wit", brand_colors: [{ hex: "0af", name: "Sky" }], brand_avoided_words: ["cheap"] };
  await freelancer.patch(`/clients/${client_id}`, brand);
  const [edit] = await manager.all(`/clients/${client_id}/history`);
  expect(edit.changes.brand_colors).toEqual({ from: [], to: [{ hex: "#00AAFF", name: "Sky" }] });
  expect(await line.changes()).toMatchObject([{ entity: "client", id: client_id }]);

  const post = (caption, status, client = client_id) =>
    manager.post("/posts", { client_id: client, channel: "x", caption, status });
  await post("Approved words", "approved");
  await post("Secret words", "approved", secret.client.id);
  await manager.delete(`/posts/${(await post("Binned words", "approved")).id}`);
  await post("Unapproved words", "draft");
  const promptOf = async (tool) =>
    (await freelancer.post("/ai/prompt", { tool, client_id, channel: "x", brief: "Rye" })).prompt;
  for (const tool of ["content_ideas", "caption", "design"]) {
    const prompt = await promptOf(tool);
    for (const part of ["Dry wit", "#00AAFF Sky", "cheap", "Approved words", "Brief: Rye"])
      expect(prompt).toContain(part);
    expect(prompt).not.toMatch(/Secret|Binned|Unapproved/);
  }

  const usual = await promptOf("caption");
  const { prompts } = await admin.patch("/settings/ai", { prompts: { caption: "Write in rhyme." } });
  expect(prompts).toMatchObject({ caption: { is_default: false }, design: { is_default: true } });
  expect(await promptOf("caption")).toMatch(/^Write in rhyme\.\n.*"captions"/s);
  await admin.patch("/settings/ai", { prompts: { caption: null } });
  expect(await promptOf("caption")).toBe(usual);
});

test("a pasted reply passes the same checks, and is marked as pasted", async () => {
  const { user, mine, measure } = await twoClients();
  for (const tool of Object.keys(replies)) {
    const reply = `Here you are:\n\`\`\`json\n${JSON.stringify(replies[tool])}\n\`\`\``;
    const request = await paste(user, mine.client, tool, { reply, ...(tool === "content_ideas" && { channel: null }) });
    expect(request).toMatchObject({ source: "pasted", model: null, input_tokens: null, result: replies[tool] });
  }
  const refused = await paste(user, mine.client, "design", { reply: JSON.stringify(replies.caption) });
  expect(refused).toMatchObject({ status: "failed", error_code: "malformed", reply: JSON.stringify(replies.caption) });
  await expect(paste(user, mine.client, "caption", { brief: " " })).rejects.toMatchObject({
    fields: { brief: expect.any(String) },
  });
  await expect(paste(user, mine.client, "caption", { channel: null })).rejects.toMatchObject({
    fields: { channel: expect.any(String) },
  });
  expect((await measure(() => paste(user, mine.client, "caption"))).trips).toBe(3);
  expect((await measure(() => user.get("/ai-requests"))).trips).toBe(2);
});

test("a caption must fit each channel that it goes to, as that channel counts", async () => {
  const { user, mine } = await twoClients();
  const captioned = (texts, more) =>
    paste(user, mine.client, "caption", {
      reply: JSON.stringify({ captions: texts.map((text) => ({ text })) }),
      ...more,
    });
  const [fits, isOver] = [`${"a".repeat(278)}👨‍👩‍👧‍👦`, "字".repeat(141)];
  const post = await user.post("/posts", {
    client_id: mine.client.id,
    channel: "instagram",
    other_channels: [{ channel: "x" }, { channel: "youtube", caption: "Its own" }],
    notes: "Mention the queue",
  });
  const request = await captioned([isOver, fits, "#a #b #c #d #e #f"], { post_id: post.id, channel: null, brief: "" });
  expect(request.prompt).toMatch(
    /Mention the queue.*Instagram allows at most 2200 characters and 5 hashtags.*X allows at most 280/s,
  );
  expect(request.prompt).not.toContain("YouTube");
  expect(request).toMatchObject({
    result: { captions: [{ text: fits }] },
    warnings: [expect.stringContaining("2 characters over X's limit"), expect.stringContaining("1 hashtag over")],
  });
  expect(await captioned([isOver], { channel: "x" })).toMatchObject({ status: "failed", error_code: "over_limit" });
  expect(await captioned([isOver], { post_id: post.id, channel: "youtube" })).toMatchObject({ status: "succeeded" });
});

test("ideas become slots once, spread over a plan's days in the client's time zone", async () => {
  const { user, mine, secret } = await twoClients();
  await user.patch(`/clients/${mine.client.id}`, { time_zone: "America/New_York" });
  const march = { name: "March", start_date: "2027-03-01", end_date: "2027-03-30" };
  const plan = await user.post("/content-plans", { ...march, client_id: mine.client.id });
  const other = await user.post("/content-plans", { ...march, client_id: secret.client.id });
  const { id } = await paste(user, mine.client, "content_ideas", { channel: null });
  const makeSlots = (body) => user.post(`/ai-requests/${id}/create-slots`, body);
  await expect(makeSlots({ plan_id: other.id })).rejects.toMatchObject({ fields: { plan_id: expect.any(String) } });
  await expect(makeSlots({ ideas: [3] })).rejects.toMatchObject({ fields: { ideas: expect.any(String) } });

  const { slot_ids } = await makeSlots({ ideas: [1] });
  expect(slot_ids).toEqual([null, expect.any(String), null]);
  await Promise.all([1, 2, 3].map(() => makeSlots({ plan_id: plan.id })));
  expect(await user.all("/posts")).toMatchObject([
    {
      name: "Five in the morning",
      status: "planned",
      format: "reel",
      plan_id: plan.id,
      publish_at: "2027-03-01T15:00:00.000Z",
    },
    { name: "Rye or spelt", channel: "tiktok", notes: "Regulars pick a side.", publish_at: "2027-03-21T14:00:00.000Z" },
    { id: slot_ids[1], plan_id: null, publish_at: null },
  ]);

  await user.delete(`/posts/${slot_ids[1]}`);
  expect((await user.get(`/ai-requests/${id}`)).slot_ids[1]).toBeNull();
  await makeSlots({});
  expect(await user.all("/posts")).toHaveLength(3);
});

test("a freelancer uses and sees only their clients' requests", async () => {
  const { manager, freelancer, mine, secret } = await twoClients();
  const line = await freelancer.listen();
  const hidden = await paste(manager, secret.client, "content_ideas");
  const shown = await paste(manager, mine.client, "content_ideas");
  expect(await line.changes()).toMatchObject([{ action: "ai_used", id: mine.client.id }]);
  expect((await freelancer.all("/ai-requests")).map(({ id }) => id)).toEqual([shown.id]);
  expect(await freelancer.all(`/ai-requests?client_id=${secret.client.id}`)).toEqual([]);
  expect(await (await freelancer.raw("GET", "/ai-requests?format=csv")).text()).toMatch(/^(?!.*Secret).*Mine/s);

  const post = await manager.post("/posts", { client_id: secret.client.id, channel: "x", caption: "Secret" });
  const refusals = [
    [() => freelancer.get(`/ai-requests/${hidden.id}`), 404],
    [() => freelancer.post(`/ai-requests/${hidden.id}/stop`), 404],
    [() => freelancer.post(`/ai-requests/${hidden.id}/create-slots`), 404],
    [() => freelancer.post("/ai/prompt", { tool: "content_ideas", client_id: secret.client.id }), 422],
    [() => paste(freelancer, secret.client, "caption"), 422],
    [() => paste(freelancer, mine.client, "caption", { post_id: post.id }), 422],
    [() => paste(freelancer, mine.client, "caption", { id: hidden.id }), 409],
  ];
  for (const [attempt, status] of refusals) await expect(attempt()).rejects.toMatchObject({ status });
});

test("each figure of usage is the number of requests that its filter lists", async () => {
  const world = await twoClients();
  const { manager, user, mine, secret } = world;
  await connect(world, "openai_compatible", { reply: replies.caption });
  await paste(user, mine.client, "caption", { reply: undefined });
  await paste(user, secret.client, "caption", { reply: undefined });
  await paste(manager, mine.client, "design", { reply: "Nothing", brief: "Crème brûlée" });
  await paste(manager, mine.client, "design");

  const usage = async (by, period = "") => (await manager.get(`/figures/ai-usage-by-${by}${period}`)).items;
  expect(await usage("month")).toEqual([
    {
      key: "2027-01",
      name: "2027-01",
      request_count: 4,
      failed_count: 1,
      pasted_count: 2,
      input_tokens: 642,
      output_tokens: 90,
    },
  ]);
  expect(await usage("client")).toMatchObject([
    { name: "Mine", request_count: 3 },
    { name: "Secret", request_count: 1 },
  ]);
  expect(await usage("tool", "?from=2027-01-16&to=2027-01-31")).toEqual([]);
  const filters = {
    day: "day",
    tool: "tool",
    client: "client_id",
    member: "user_id",
    source: "source",
    error: "error_code",
  };
  for (const [by, filter] of Object.entries(filters)) {
    const rows = await usage(by);
    expect(rows.length).toBeGreaterThan(0);
    for (const { key, request_count } of rows)
      expect(await manager.all(`/ai-requests?${filter}=${key}&day_from=2027-01-01`)).toHaveLength(request_count);
  }
  expect(await manager.all("/ai-requests?q=creme")).toMatchObject([{ status: "failed" }]);
  expect(await manager.all("/ai-requests?q=loaf+morn")).toMatchObject([{ tool: "design", status: "succeeded" }]);
});
