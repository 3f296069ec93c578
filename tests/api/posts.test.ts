import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function withPost(values = {}) {
  const world = await agency();
  const client = await world.user.post("/clients", { name: "Acme" });
  const post = await world.user.post("/posts", { client_id: client.id, channel: "instagram", ...values });
  return { ...world, client, post, edit: (patch) => world.user.patch(`/posts/${post.id}`, patch) };
}

test("a slot becomes a draft with its first words, and each change of its content is a version", async () => {
  const { post, edit } = await withPost();
  expect(post).toMatchObject({ name: "Instagram post", status: "planned", version: 1 });
  expect(await edit({ caption: "Spring is here" })).toMatchObject({ status: "draft", version: 2 });
  expect(await edit({ notes: "Ask for photos", publish_at: "2027-03-22T09:00:00+01:00" })).toMatchObject({
    version: 2,
    publish_at: "2027-03-22T08:00:00.000Z",
  });
  await Promise.all([edit({ format: "reel" }), edit({ other_channels: [{ channel: "x" }] })]);
  expect(await edit({})).toMatchObject({
    version: 4,
    format: "reel",
    other_channels: [{ channel: "x", caption: null }],
  });
  await expect(edit({ channel: "x" })).rejects.toThrow("already goes to X");
});

test("an edit takes an approval back, and a published post stays as it went out", async () => {
  const { post, edit } = await withPost({ caption: "Spring is here\nand so are we" });
  expect(post).toMatchObject({ name: "Spring is here", status: "draft" });
  expect(await edit({ status: "approved" })).toMatchObject({ approved_at: expect.any(String) });
  expect(await edit({ caption: "Summer" })).toMatchObject({ status: "awaiting_approval", approved_at: null });
  expect(await edit({ status: "changes_requested" })).toMatchObject({ change_rounds: 1 });
  expect(await edit({ status: "published" })).toMatchObject({ published_at: expect.any(String) });
  await expect(edit({ caption: "Autumn" })).rejects.toMatchObject({ status: 409 });
  expect(await edit({ status: "draft", caption: "Autumn" })).toMatchObject({ published_at: null, version: 3 });
});
