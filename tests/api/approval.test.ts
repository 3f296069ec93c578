import { expect, test } from "vitest";
import { agency, callerOf } from "./support/agency";

const day = 86_400;
const tokenOf = ({ review_url }) => review_url.split("/").at(-1);

async function asked(values = {}) {
  const world = await agency();
  const { user } = world;
  const client = await user.post("/clients", { name: "Acme", email: "ann@acme.example", time_zone: "Europe/Berlin" });
  const write = (more = {}) =>
    user.post("/posts", { client_id: client.id, channel: "instagram", caption: "Spring", ...more });
  const ask = ({ id }) => user.post(`/posts/${id}/request-approval`);
  const post = await ask(await write(values));
  const guest = callerOf(world);
  const path = `/reviews/${tokenOf(post)}`;
  return {
    ...world,
    client,
    post,
    guest,
    path,
    write,
    ask,
    stored: () => user.get(`/posts/${post.id}`),
    edit: (patch) => user.patch(`/posts/${post.id}`, patch),
    review: () => guest.get(path),
    answer: (more = {}) =>
      guest.post(`${path}/answers`, { post_id: post.id, version: 1, kind: "approval", name: "Ann", ...more }),
  };
}

async function upload(world, post, name) {
  const headers = {
    Authorization: `Bearer ${world.user.session.access_token}`,
    "Content-Type": "image/png",
    "Content-Length": "5",
  };
  const response = await world.fetch(`/api/v1/posts/${post.id}/media?name=${name}`, {
    method: "POST",
    body: "image",
    headers,
  });
  return { file_id: (await response.json()).id, content_type: "image/png" };
}

test("a client asks for a change, reads the reply and approves, and the team hears of it under their name", async () => {
  const { user, post, ask, stored, review, answer, measure } = await asked({ name: "Launch" });
  expect(post).toMatchObject({ status: "awaiting_approval", review_url: expect.stringMatching(/\/review\/\w{43}$/) });
  expect((await measure(review)).trips).toBe(2);
  expect(await review()).toMatchObject({
    client_name: "Acme",
    time_zone: "Europe/Berlin",
    waiting_count: 1,
    posts: [{ id: post.id, state: "waiting", version: 1, content: { caption: "Spring" }, messages: [] }],
  });

  const line = await user.listen();
  await answer({ kind: "change_request", text: "Say summer" });
  expect(await stored()).toMatchObject({ status: "changes_requested", change_rounds: 1 });
  expect(await line.changes()).toContainEqual(expect.objectContaining({ id: post.id, status: "changes_requested" }));
  expect((await user.get(`/posts/${post.id}/history`)).items[0]).toMatchObject({
    action: "client_asked_for_changes",
    actor_id: null,
    actor_name: "Ann (client)",
  });
  expect(await user.all("/notifications")).toMatchObject([
    { title: 'Ann of Acme asked for changes to "Launch"', message: "Say summer" },
  ]);

  await user.post(`/posts/${post.id}/review-messages`, { text: "Will do" });
  await user.post(`/posts/${post.id}/autosave`, { caption: "Summ" });
  const { version } = await user.post(`/posts/${post.id}/autosave`, { caption: "Summer" });
  expect((await review()).posts).toMatchObject([
    {
      state: "change_request",
      version: 1,
      content: { caption: "Spring" },
      messages: [{}, { kind: "reply", text: "Will do" }],
    },
  ]);

  expect((await ask(post)).review_url).toBe(post.review_url);
  expect(await answer({ version })).toMatchObject({ state: "approval", content: { caption: "Summer" } });
  expect(await ask(post)).toMatchObject({ status: "approved", approved_at: expect.any(String) });
  expect((await user.get(`/posts/${post.id}/review-messages`)).items).toMatchObject([
    { kind: "change_request", version: 1, author_name: "Ann" },
    { kind: "reply", user_id: user.id },
    { kind: "approval", version },
  ]);
});

test("an approval belongs to the version that was seen", async () => {
  const { post, ask, edit, stored, review, answer, meter, user } = await asked();
  const isRefused = (version) =>
    expect(answer({ version })).rejects.toMatchObject({ status: 409, code: "version_changed" });
  await edit({ caption: "Summer" });
  await isRefused(1);
  await answer({ version: 2 });
  await edit({ caption: "Autumn" });
  expect((await review()).posts).toMatchObject([{ state: "waiting", version: 3, content: { caption: "Autumn" } }]);
  await isRefused(2);

  // Taken back, rewritten and sent again, while the client's page stays open.
  await edit({ status: "draft" });
  await expect(answer({ version: 3 })).rejects.toMatchObject({ status: 404, code: "not_waiting" });
  await user.post(`/posts/${post.id}/autosave`, { caption: "Winter" });
  const { version } = await ask(post);
  await isRefused(3);

  // An edit that comes between the answer's reading and its writing.
  meter.intercept = async (sql) => {
    if (!sql.includes('insert into "review_messages"')) return;
    meter.intercept = undefined;
    await edit({ caption: "Frost" });
  };
  await isRefused(version);
  expect(await stored()).toMatchObject({ status: "awaiting_approval", approved_at: null });
  expect((await user.get(`/posts/${post.id}/review-messages`)).items).toHaveLength(1);
});

test("answering twice or at once counts once, and loses no comment", async () => {
  const { stored, review, answer, user } = await asked();
  const change = { kind: "change_request", text: "Shorter" };
  await Promise.all([answer(change), answer(change), answer(change)]);
  await answer({ ...change, name: "Bo", text: "And bolder" });
  await expect(answer({ name: "Cy" })).rejects.toThrow("Ann has already asked for changes");
  expect(await stored()).toMatchObject({ status: "changes_requested", change_rounds: 1 });
  expect((await review()).posts[0].messages).toMatchObject([change, { kind: "comment", text: "And bolder" }]);
  expect(await user.all("/notifications")).toHaveLength(2);
});

test("nothing internal, unfinished or of another client shows through a link", async () => {
  const world = await asked({ name: "Secret name", notes: "Secret notes", theme: "Secret theme" });
  const { user, guest, post, path, write, ask, edit, answer, review } = world;
  await user.post(`/posts/${post.id}/comments`, { text: "Secret remark" });
  const slip = await user.post(`/posts/${post.id}/review-messages`, { text: "Secret slip" });
  await user.delete(`/review-messages/${slip.id}`);
  const [dropped, shown, later] = await Promise.all([1, 2, 3].map((n) => upload(world, post, `Secret-${n}.png`)));
  await edit({ media: [dropped] });
  const { version } = await edit({ media: [shown] });
  await answer({ version, kind: "change_request", text: "Another photo" });
  await edit({ caption: "Secret rewrite", media: [later] });

  const other = await user.post("/clients", { name: "Secret client" });
  const hidden = {
    draft: await write({ caption: "Secret draft" }),
    neverAsked: await write({ caption: "Secret", status: "approved" }),
    binned: await ask(await write({ caption: "Secret binned" })),
    others: await ask(await write({ caption: "Secret other", client_id: other.id })),
  };
  const hiddenMedia = [dropped, later];
  for (const each of Object.values(hidden)) {
    const media = await upload(world, each, "Secret.png");
    await user.patch(`/posts/${each.id}`, { media: [media] });
    Object.assign(each, await user.patch(`/posts/${each.id}`, { status: each.status }));
    hiddenMedia.push(media);
  }
  await user.delete(`/posts/${hidden.binned.id}`);

  const page = await review();
  expect(page).toMatchObject({ waiting_count: 0, posts: [{ id: post.id, content: { media: [shown] } }] });
  const comment = await answer({ version, kind: "comment", text: "Thanks" });
  expect(JSON.stringify([page, comment])).not.toMatch(new RegExp(`Secret|${user.id}`));
  for (const { id, version } of Object.values(hidden))
    await expect(answer({ post_id: id, version })).rejects.toMatchObject({ status: 404, code: "not_waiting" });

  const open = ({ file_id }) => guest.raw("GET", `${path}/media?file_id=${file_id}`);
  for (const media of hiddenMedia) expect((await open(media)).status).toBe(404);
  const image = await open(shown);
  expect(new TextDecoder().decode(await image.arrayBuffer())).toBe("image");
  expect(image.headers.get("Content-Disposition")).not.toContain("Secret");

  const freelancer = await world.invite("fay@example.com", "user", { client_ids: [other.id] });
  for (const address of [`/clients/${world.client.id}/review-link`, `/posts/${post.id}/review-messages`])
    await expect(freelancer.get(address)).rejects.toMatchObject({ status: 404 });
  await expect(freelancer.post(`/posts/${post.id}/request-approval`)).rejects.toMatchObject({ status: 404 });
});

test("a link is renewed, expires and is revoked, and a dead one never opens again", async () => {
  const world = await asked();
  const { admin, client, post, clock, guest, review, answer } = world;
  const script = async (access) => {
    const { token } = await admin.post("/me/api-tokens", { name: access, access });
    return callerOf(world, { access_token: token, user: admin });
  };
  const [staff, reader] = [await script("full"), await script("read")];
  const address = `/clients/${client.id}/review-link`;
  expect(await staff.get(address)).toMatchObject({ review_url: post.review_url, waiting_count: 1 });
  expect((await reader.get(address)).review_url).toBeNull();
  expect(JSON.stringify(await world.bindings.DB.prepare("select * from review_links").all())).not.toContain(
    tokenOf(post),
  );

  clock.advance(20 * day);
  expect((await staff.post(address)).review_url).toBe(post.review_url);
  clock.advance(30 * day - 1);
  await review();
  clock.advance(1);
  for (const call of [review, answer])
    await expect(call()).rejects.toMatchObject({ status: 404, code: "link_expired" });
  expect((await staff.get(address)).review_url).toBeNull();

  const [renewed, atOnce] = await Promise.all([staff.post(address), staff.post(address)]);
  expect(atOnce).toEqual(renewed);
  const open = () => guest.get(`/reviews/${tokenOf(renewed)}`);
  await expect(review()).rejects.toMatchObject({ code: "link_not_valid" });
  await staff.delete(`/clients/${client.id}`);
  await expect(open()).rejects.toMatchObject({ code: "link_not_valid" });
  await staff.post(`/clients/${client.id}/restore`);
  expect((await open()).waiting_count).toBe(1);
  await staff.delete(address);
  await expect(open()).rejects.toThrow("Ask whoever sent it for a new link");
});

test("answers are limited in size and number", async () => {
  const { answer, bindings, clock, stored } = await asked();
  for (const [field, values] of [
    ["name", { name: " " }],
    ["name", { name: "n".repeat(81) }],
    ["text", { text: "t".repeat(2001) }],
    ["text", { kind: "change_request", text: " " }],
    ["kind", { kind: "reply", text: "As the team" }],
  ])
    await expect(answer(values)).rejects.toMatchObject({ status: 422, fields: { [field]: expect.any(String) } });

  const odd = "<b>'%_ \ud800 🥐";
  const { messages } = await answer({ kind: "comment", name: odd, text: odd });
  expect(messages).toMatchObject([{ author_name: odd.toWellFormed(), text: odd.toWellFormed() }]);
  const repeatFirst = (times) =>
    bindings.DB.prepare(`insert into review_messages (id, post_id, client_id, version, kind, author_name, text, created_at)
      select hex(randomblob(16)), post_id, client_id, version, kind, author_name, text, created_at
      from (select * from review_messages limit 1), json_each(?)`)
      .bind(JSON.stringify(Array(times).fill(0)))
      .run();
  await repeatFirst(29);
  await expect(answer({ kind: "comment", text: "More" })).rejects.toMatchObject({ code: "too_many_comments" });
  await repeatFirst(170);
  await expect(answer()).rejects.toMatchObject({ status: 429 });
  expect((await stored()).status).toBe("awaiting_approval");
  clock.advance(3600);
  expect((await answer()).state).toBe("approval");
});

test("many posts go to their clients at once, with one link each, which can be mailed", async () => {
  const { user, client, post, write, ask, outbox, bindings } = await asked();
  const other = await user.post("/clients", { name: "Borealis" });
  const ready = [await write(), await write({ client_id: other.id })];
  const left = [
    await write({ caption: "" }),
    await write({ status: "approved" }),
    await write({ status: "published" }),
  ];
  const result = await user.post("/posts/bulk-request-approval", { ids: [...ready, ...left].map(({ id }) => id) });
  expect(result).toMatchObject({
    requested_ids: ready.map(({ id }) => id),
    skipped: [{ code: "empty" }, { code: "approved" }, { code: "published" }],
    links: [{ client_name: "Acme", review_url: post.review_url }, { client_name: "Borealis" }],
  });
  await expect(ask(left[0])).rejects.toMatchObject({ status: 422 });
  await expect(ask(left[2])).rejects.toMatchObject({ status: 409 });

  const send = () =>
    user.post(`/clients/${client.id}/send-review-link`, { to: ["ann@acme.example"], message: "Hi Ann" });
  await send();
  await send();
  expect(outbox.filter(({ to }) => to === "ann@acme.example")).toMatchObject([
    {
      subject: "2 posts wait for your approval: Acme",
      replyTo: "uma@example.com",
      text: expect.stringContaining(post.review_url),
    },
  ]);
  bindings.MAIL_FROM = undefined;
  await expect(send()).rejects.toMatchObject({ code: "mail_not_set_up" });
});
