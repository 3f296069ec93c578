import { expect, test } from "vitest";
import { limits } from "../../db/model/limits";
import { twoClients } from "./support/two-clients";

async function withFiles() {
  const world = await twoClients();
  const send = (
    person,
    path,
    { name = "a.png", type = "image/png", body = "0123456789", size = body.length, id = "" } = {},
  ) =>
    world.fetch(`/api/v1${path}/files?${new URLSearchParams({ name, id })}`, {
      method: "POST",
      body,
      headers: {
        Authorization: `Bearer ${person.session.access_token}`,
        "Content-Type": type,
        "Content-Length": String(size),
      },
    });
  return {
    ...world,
    send,
    task: `/tasks/${world.mine.task.id}`,
    upload: async (...args) => (await send(...args)).json(),
    download: async (url, headers?) => {
      const response = await world.fetch(url, { headers });
      return {
        status: response.status,
        text: new TextDecoder().decode(await response.arrayBuffer()),
        ...Object.fromEntries(response.headers),
      };
    },
    objects: async () => (await world.bindings.FILES.list()).objects.length,
  };
}

test("a file is stored once, listed, served in ranges, deleted and restored", async () => {
  const { user, freelancer, task, upload, download, objects, measure } = await withFiles();
  const [id, before] = [crypto.randomUUID(), await objects()];
  const [file] = await Promise.all([1, 2].map(() => upload(user, task, { id, name: "cut.mp4", type: "video/mp4" })));
  expect(await user.all(`${task}/files`)).toMatchObject([
    { id, name: "cut.mp4", size: 10, preview: "video", url: file.url },
  ]);
  expect(await objects()).toBe(before + 1);

  const whole = await download(file.url);
  expect(whole).toMatchObject({
    status: 200,
    text: "0123456789",
    "content-type": "video/mp4",
    "content-disposition": expect.stringMatching(/^inline/),
  });
  expect((await download(file.url, { "If-None-Match": whole.etag })).status).toBe(304);
  for (const [Range, status, text, range] of [
    ["bytes=2-4", 206, "234", "bytes 2-4/10"],
    ["bytes=7-", 206, "789", "bytes 7-9/10"],
    ["bytes=-2", 206, "89", "bytes 8-9/10"],
    ["bytes=8-99", 206, "89", "bytes 8-9/10"],
    ["bytes=10-", 416, "", "bytes */10"],
    ["bytes=5-2", 200, "0123456789", undefined],
  ]) {
    const answer = await download(file.url, { Range });
    expect([answer.status, answer.text, answer["content-range"]], Range).toEqual([status, text, range]);
  }

  await expect(freelancer.delete(`/files/${id}`)).rejects.toMatchObject({ status: 403 });
  await user.delete(`/files/${id}`);
  expect([(await download(file.url)).status, await user.all(`${task}/files`)]).toEqual([404, []]);
  await user.post(`/files/${id}/restore`);
  expect((await measure(async () => expect((await download(file.url)).status).toBe(200))).trips).toBeLessThanOrEqual(2);
  expect(await user.actions(task)).toEqual(["created", "file_added", "file_deleted", "file_restored"]);
  expect((await measure(() => upload(user, task, { body: "" }))).trips).toBe(3);
});

test("no file is served as a page, and no name breaks a header", async () => {
  const { user, task, upload, download } = await withFiles();
  for (const type of ["text/html", "image/svg+xml", "application/pdf", "image/png, text/html", "text/javascript"]) {
    const file = await upload(user, task, { type, name: '../さくら"\r\nX: y\u202e.html', body: "<script>" });
    expect(await download(file.url), type).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename=".._____ X_ y.html"; filename*=UTF-8''.._%E3%81%95%E3%81%8F%E3%82%89%22%20X%3A%20y.html`,
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/^sandbox;/),
    });
  }
  const { url } = await upload(user, task);
  expect((await download(`${url}&download=true`))["content-disposition"]).toMatch(/^attachment/);
});

test("100 MB are streamed in, and what is larger or cut short leaves nothing", async () => {
  const { user, task, send, upload, objects } = await withFiles();
  const before = await objects();
  const stalled = new ReadableStream();
  expect((await send(user, task, { body: stalled, size: limits.fileBytes + 1 })).status).toBe(413);
  expect(await upload(user, task, { size: "" })).toMatchObject({ status: 400, code: "length_required" });
  expect(await upload(user, task, { size: 11 })).toMatchObject({ status: 503, code: "upload_failed" });
  expect(await upload(user, task, { name: " " })).toMatchObject({ status: 422, fields: { name: expect.any(String) } });
  expect([await objects(), await user.all(`${task}/files`)]).toEqual([before, []]);

  let left = 100;
  const body = new ReadableStream({
    pull: (controller) => (left-- ? controller.enqueue(new Uint8Array(1024 ** 2)) : controller.close()),
  });
  expect(await upload(user, task, { body, size: limits.fileBytes })).toMatchObject({ size: limits.fileBytes });
});

test("a link opens one file, for a while, and only while its reader may see the record", async () => {
  const { admin, manager, freelancer, mine, secret, task, upload, download, clock } = await withFiles();
  const [own, other] = [await upload(freelancer, task), await upload(manager, `/tasks/${secret.task.id}`)];
  const statusOf = async (url) => (await download(url)).status;
  expect(await upload(freelancer, `/tasks/${secret.task.id}`)).toMatchObject({ status: 404 });
  await expect(freelancer.get(`/files/${other.id}`)).rejects.toMatchObject({ status: 404 });
  expect([await statusOf(own.url.replace(own.id, other.id)), await statusOf(own.url.split("?")[0])]).toEqual([
    401, 401,
  ]);

  await manager.patch(task, { project_id: secret.project.id });
  expect(await statusOf(own.url)).toBe(404);
  await manager.patch(task, { project_id: mine.project.id });
  await manager.delete(task);
  expect(await statusOf(own.url)).toBe(404);
  await manager.post(`${task}/restore`);
  await admin.post(`/members/${manager.id}/deactivate`);
  expect(await statusOf(other.url)).toBe(401);
  clock.advance(1800);
  expect(await statusOf(own.url)).toBe(200);
  clock.advance(1800);
  expect(await statusOf(own.url)).toBe(401);
});

test("a project's files include those of its live tasks", async () => {
  const { manager, mine, secret, task, upload } = await withFiles();
  const project = `/projects/${mine.project.id}`;
  for (const path of [project, task, `/tasks/${secret.task.id}`]) await upload(manager, path);
  const homes = async () => (await manager.all(`${project}/files`)).map(({ record_name }) => record_name);
  expect(await homes()).toEqual(["Mine task", "Mine project"]);
  await manager.delete(task);
  expect(await homes()).toEqual(["Mine project"]);
});
