import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function withPost(values = {}) {
  const world = await agency();
  const client = await world.user.post("/clients", { name: "Acme" });
  const post = await world.user.post("/posts", { client_id: client.id, channel: "instagram", ...values });
  const path = `/posts/${post.id}`;
  const send = (method, address, body, type, person = world.user) =>
    world.fetch(`/api/v1${address}`, {
      method,
      body,
      headers: {
        Authorization: `Bearer ${person.session.access_token}`,
        "Content-Type": type,
        "Content-Length": String(body.length),
      },
    });
  return {
    ...world,
    client,
    post,
    path,
    send,
    edit: (patch) => world.user.patch(path, patch),
    type: (caption, person = world.user) => person.post(`${path}/autosave`, { caption }),
    captions: async () => (await world.user.all(`${path}/versions`)).map(({ content }) => content.caption).reverse(),
    upload: async (content_type, to = `${path}/media`) => {
      const { id } = await (await send("POST", `${to}?name=a`, "whole", content_type)).json();
      return { file_id: id, content_type };
    },
  };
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

test("one person's sitting is one version, and what a client may have seen never changes", async () => {
  const { manager, user, path, clock, edit, type, captions, measure } = await withPost();
  await type("S");
  expect(await type("Spring")).toMatchObject({ version: 2, name: "Spring", status: "draft" });
  expect((await measure(() => type("Spring!"))).trips).toBeLessThanOrEqual(3);
  clock.now = new Date(clock.now.getTime() + 11 * 60_000);
  await type("Later");
  await type("Mia's", manager);
  await edit({ caption: "Pasted", name: "Launch" });
  await type("Seen");
  await edit({ status: "awaiting_approval" });
  await type("Seen too");
  await edit({ status: "changes_requested" });
  await type("Mend");
  await type("Mended");
  await edit({ status: "approved" });
  await edit({ status: "draft" });
  expect(await type("Again")).toMatchObject({ version: 9, name: "Launch" });
  expect(await captions()).toEqual(["", "Spring!", "Later", "Mia's", "Pasted", "Seen", "Seen too", "Mended", "Again"]);
  const versions = await measure(() => user.get(`${path}/versions?limit=2&cursor=5`));
  expect(versions.trips).toBeLessThanOrEqual(2);
  expect((await user.get(`${path}/versions?limit=2&cursor=5`)).items).toMatchObject([
    { version: 4, user_id: manager.id, user_name: expect.any(String) },
    { version: 3, user_id: user.id },
  ]);
});

test("an autosave does not write over a colleague, and a restored version asks the client again", async () => {
  const { user, manager, path, edit, type, captions } = await withPost({ caption: "First" });
  await type("Theirs", manager);
  await expect(
    user.post(`${path}/autosave`, { caption: "Mine", expected: { caption: "First" } }),
  ).rejects.toMatchObject({ status: 409 });
  await edit({ status: "approved" });
  await expect(user.post(`${path}/autosave`, { caption: "Mine", expected: { status: "draft" } })).rejects.toMatchObject(
    { status: 409 },
  );
  await expect(user.post(`${path}/restore-version`, { version: 7 })).rejects.toThrow("no version 7");
  expect(await user.post(`${path}/restore-version`, { version: 1 })).toMatchObject({
    version: 3,
    status: "awaiting_approval",
    approved_at: null,
  });
  expect(await captions()).toEqual(["First", "Theirs", "First"]);
});

test("a post shows only media that was uploaded to it, and its versions keep what was removed", async () => {
  const { user, client, path, send, edit, upload } = await withPost();
  const [photo, clip] = [await upload("image/png"), await upload("video/mp4")];
  const other = await user.post("/posts", { client_id: client.id, channel: "x" });
  const unfit = [
    [await upload("image/png", `/posts/${other.id}/media`)],
    [await upload("image/png", `${path}/files`)],
    [{ ...photo, content_type: "video/mp4" }],
    [photo, photo],
  ];
  for (const media of unfit)
    await expect(edit({ media })).rejects.toMatchObject({ fields: { media: expect.any(String) } });
  expect((await send("POST", `${path}/media?name=a.svg`, "<svg/>", "image/svg+xml")).status).toBe(422);

  expect(await edit({ media: [clip, { ...photo, alt: "A cup" }] })).toMatchObject({ status: "draft", version: 2 });
  await edit({ media: [] });
  await expect(user.delete(`/files/${photo.file_id}`)).rejects.toMatchObject({ status: 409 });
  expect(await user.all(`${path}/files`)).toHaveLength(1);
  expect((await user.post(`${path}/restore-version`, { version: 2 })).media).toEqual([
    { ...clip, alt: "" },
    { ...photo, alt: "A cup" },
  ]);
});

test("a file gets one thumbnail, from whoever added it, and its address works only for those who may see the post", async () => {
  const { user, manager, invite, fetch, send, upload } = await withPost();
  const ids = [(await upload("image/png")).file_id, (await upload("video/mp4")).file_id];
  const thumbnails = async (person) => {
    const { urls } = await person.post("/files/urls", { ids });
    const responses = await Promise.all(urls.map((url) => fetch(`${url}&thumbnail=true`)));
    return Promise.all(
      responses.map(async (response) => (response.ok ? (await response.arrayBuffer()).byteLength : response.status)),
    );
  };
  const put = async (body, person?) =>
    (await send("PUT", `/files/${ids[1]}/thumbnail`, body, "image/jpeg", person)).status;
  const jpeg = (length) => new Uint8Array(length).fill(0xff).fill(0xd8, 1, 2);
  expect(await thumbnails(user)).toEqual(["whole".length, 404]);
  expect([await put(jpeg(9), manager), await put("text"), await put(jpeg(200_001))]).toEqual([403, 422, 413]);
  expect([await put(jpeg(9)), await put(jpeg(20))]).toEqual([204, 204]);
  expect(await thumbnails(manager)).toEqual(["whole".length, 9]);
  expect(await thumbnails(await invite("fay@example.com", "user", { client_ids: [] }))).toEqual([404, 404]);
});

test("a manager changes a channel's limits, and a caption over them is saved all the same", async () => {
  const { user, manager, admin, edit } = await withPost();
  await expect(user.patch("/channel-limits", { x: { caption: 25_000 } })).rejects.toMatchObject({ status: 403 });
  await expect(manager.patch("/channel-limits", { x: { caption: 0 } })).rejects.toMatchObject({
    fields: { "x.caption": expect.stringContaining("from 1") },
  });
  await Promise.all(
    [{ x: { caption: 25_000 } }, { instagram: { hashtags: null } }].map((patch) =>
      manager.patch("/channel-limits", patch),
    ),
  );
  expect(await user.get("/channel-limits")).toMatchObject({
    x: { caption: 25_000, media: 4 },
    instagram: { caption: 2200, hashtags: null },
    youtube: { title: 100, caption: 5000 },
  });
  expect(await admin.names("/audit-events")).toContain("Channel limits");
  expect((await edit({ caption: "a".repeat(63_207) })).caption).toHaveLength(63_207);
});

test("a post has its client's time zone, and joins search, signals, the trash and a hand-over", async () => {
  const { user, manager, admin, client, post, path, type } = await withPost();
  await user.patch(`/clients/${client.id}`, { time_zone: "Asia/Tokyo" });
  const line = await manager.listen("/content-calendar");
  expect(await type("Éclair week")).toMatchObject({ time_zone: "Asia/Tokyo" });
  expect(await line.changes()).toMatchObject([{ entity: "post" }]);
  expect((await manager.get("/search?q=eclair")).items).toMatchObject([{ id: post.id }]);

  await manager.delete(`/clients/${client.id}`);
  await expect(user.get(`${path}/versions`)).rejects.toMatchObject({ status: 404 });
  await manager.post(`/clients/${client.id}/restore`);
  await user.delete(path);
  expect(await user.names("/trash")).toEqual(["Éclair week"]);
  await user.post(`${path}/restore`);

  const published = await user.post("/posts", {
    client_id: client.id,
    channel: "x",
    caption: "Out",
    status: "published",
  });
  expect(await admin.get(`/members/${user.id}/open-work`)).toMatchObject({ posts: 1 });
  await admin.post(`/members/${user.id}/deactivate`, { hand_over_to_id: manager.id });
  expect(await admin.get(path)).toMatchObject({ owner_id: manager.id });
  expect(await admin.get(`/posts/${published.id}`)).toMatchObject({ owner_id: user.id });
});
