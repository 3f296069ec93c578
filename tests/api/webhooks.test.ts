import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { agencyWithRules, newTask } from "./support/rules";
import { outside } from "./support/worker";

/** A rule that calls a receiver, which gives these answers in turn and then 200. */
async function calling(...answers) {
  const world = await agencyWithRules();
  world.bindings.OUTBOUND_ALLOW = outside.origin;
  const path = `/hooks/${crypto.randomUUID()}`;
  const url = `${outside.origin}${path}?answers=${answers}`;
  const webhook = await world.admin.post("/webhooks", { name: "Chat", url });
  const made = await world.rule("task.created", [newTask("Log"), { type: "call_webhook", webhook_id: webhook.id }]);
  const received = async () => (await fetch(`${outside.origin}/received?to=${path}`)).json();
  return { ...world, webhook, made, received };
}

/** By the specification's own library, at the time of the worker's clock. */
function verify(secret, { body, headers }, now) {
  const spy = vi.spyOn(Date, "now").mockReturnValue(Date.parse(now));
  onTestFinished(() => spy.mockRestore());
  return new Webhook(secret).verify(body, headers);
}

test("a webhook is signed, and retried with backoff under one id", async () => {
  const { manager, task, webhook, made, received, runsOf, tickAt } = await calling(500, 302);
  const { id } = await task({ name: "Café ☕" });
  expect(await runsOf(made)).toMatchObject([
    { status: "retrying", reason: 'The webhook "Chat" answered with status 500.' },
  ]);
  await tickAt("2027-01-15T10:00:50Z", "2027-01-15T10:01:00Z", "2027-01-15T10:05:00Z", "2027-01-15T10:06:00Z");
  await tickAt("2027-01-15T12:00:00Z");

  expect(await runsOf(made)).toMatchObject([{ status: "done" }]);
  expect(await manager.names("/tasks?q=log")).toEqual(["Log"]);
  const calls = await received();
  expect(calls.map(({ headers }) => headers["webhook-timestamp"] - Date.parse("2027-01-15T10:00:00Z") / 1000)).toEqual([
    0, 60, 360,
  ]);
  expect(new Set(calls.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect(verify(webhook.secret, calls[2], "2027-01-15T10:06:00Z")).toMatchObject({
    type: "task.created",
    timestamp: "2027-01-15T10:00:00.000Z",
    data: { rule: { id: made.id }, entity: "task", record: { id, name: "Café ☕", client_name: "Acme" } },
  });
  const altered = { ...calls[2], body: calls[2].body.replace("Acme", "Apex") };
  expect(() => verify(webhook.secret, altered, "2027-01-15T10:06:00Z")).toThrow("No matching signature");
});

test("only admins see a webhook's address and secret, and an address that is not public is never called", async () => {
  const { admin, manager, task, webhook, made, received, runsOf, bindings } = await calling();
  const renewed = await admin.post(`/webhooks/${webhook.id}/new-secret`);
  expect(await admin.post(`/webhooks/${webhook.id}/test`)).toMatchObject({ delivered: true });
  await expect(admin.delete(`/webhooks/${webhook.id}`)).rejects.toMatchObject({ code: "webhook_in_use" });

  bindings.OUTBOUND_ALLOW = undefined;
  await expect(admin.post("/webhooks", { name: "Again", url: webhook.url })).rejects.toMatchObject({
    fields: { url: expect.stringContaining("public") },
  });
  await task();
  expect(await runsOf(made)).toMatchObject([{ reason: 'The webhook "Chat" has no public https address.' }]);

  const paths = ["/webhooks", "/automation-rules", "/automation-runs", `/automation-rules/${made.id}/history`];
  const shown = await Promise.all(paths.map((path) => manager.get(path)));
  const stored = await bindings.DB.batch(
    ["webhooks", "events"].map((table) => bindings.DB.prepare(`select * from ${table}`)),
  );
  expect(JSON.stringify([shown, stored])).not.toMatch(/whsec_|\/hooks\//);
  expect((await admin.get("/webhooks")).items).toEqual([renewed]);

  const [call, ...others] = await received();
  expect(others).toEqual([]);
  expect(verify(renewed.secret, call, "2027-01-15T10:00:00Z")).toMatchObject({ type: "test" });
  expect(() => verify(webhook.secret, call, "2027-01-15T10:00:00Z")).toThrow("No matching signature");
});
