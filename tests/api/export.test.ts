import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { withheldTables } from "../../worker/export/credentials";
import { filesPerPart } from "../../worker/export/files";
import { exportedTables, rowsPerPart } from "../../worker/export/records";
import { agency } from "./support/agency";
import { agencyToday, enrolled, signedIn } from "./support/auth-client";
import { line } from "./support/invoices";

async function downloaded(person, kind) {
  const parts = [];
  for (const part of (await person.get("/export")).items.filter((item) => item.kind === kind))
    parts.push(unzipSync(await (await person.raw("GET", part.path)).bytes()));
  return parts;
}

const parsed = (bytes) => JSON.parse(strFromU8(bytes));

test("the download has every row of every table, and none of the credentials that a workspace holds", async () => {
  const world = await agencyToday();
  const { admin, bindings } = world;
  const client = await admin.post("/clients", { name: 'Café "Éclair"', notes: "Two\nlines" });
  const invoice = await admin.post("/invoices", { client_id: client.id, lines: [line(100)] });
  await admin.post(`/invoices/${invoice.id}/issue`);
  await admin.post(`/invoices/${invoice.id}/link`);
  await admin.post(`/clients/${client.id}/review-link`);
  await admin.post("/me/calendar-feed");
  await admin.post("/me/api-tokens", { name: "Script", access: "read" });
  await admin.post("/members", { email: "new@example.com", role: "user" });
  await admin.patch("/settings/mail", { provider: "resend", from: "a@example.com", resend_api_key: "re_secret" });
  await admin.patch("/exchange-rates", { rates: { EUR: "1.1" } });
  await admin.patch(`/members/${world.user.id}`, { role: "admin" });
  await enrolled(world, (await signedIn(world)).client);

  const [zip, ...more] = await downloaded(world.user, "records");
  expect(more).toEqual([]);
  const listing =
    "select name from sqlite_schema where type = 'table' and name not glob '_cf_*' and name not glob 'sqlite_*'";
  const tables = (await bindings.DB.prepare(listing).raw()).flat().filter((name) => !withheldTables.includes(name));
  expect(Object.keys(zip).sort()).toEqual([...tables, "settings"].map((name) => `${name}.json`).sort());
  for (const table of tables) {
    const { results } = await bindings.DB.prepare(`select * from ${table} order by rowid`).all();
    // The download's own event comes after it has looked where each table ends.
    expect(table === "events" ? results.slice(0, -1) : results, table).toMatchObject(parsed(zip[`${table}.json`]));
  }
  expect(parsed(zip["clients.json"])).toMatchObject([{ name: 'Café "Éclair"', notes: "Two\nlines" }]);
  expect(parsed(zip["settings.json"])).toEqual({ exchange_rates: { USD: { EUR: "1.1" } } });
  expect((await world.user.get("/audit-events?limit=1")).items).toMatchObject([{ action: "downloaded" }]);

  // Tokens and hashes are 43 characters of base64, and whatever is signed or sealed begins with eyJ.
  for (const [name, bytes] of Object.entries(zip))
    expect(strFromU8(bytes), name).not.toMatch(/eyJ|re_secret|scrypt|"[\w-]{43}"|token_hash/);
});

test("a column that could hold a credential is in the download only if it is known to hold none", async () => {
  const { bindings } = await agency();
  const suspects = (await exportedTables({ env: bindings })).flatMap(({ name, columns }) =>
    columns
      .filter((column) => /token|secret|hash|seal|pass|key|jwk|private|signature|webhook/.test(column))
      .map((column) => `${name}.${column}`),
  );
  // A new one belongs either here, or in worker/export/credentials.ts.
  const harmless = `ai_requests.input_tokens ai_requests.output_tokens companies.name_key contacts.name_key
    files.storage_key files.thumbnail_key import_keys.key notifications.key slot_origins.key tasks.plan_key
    tasks.template_key usage_counts.key`.split(/\s+/);
  expect(suspects.filter((column) => !harmless.includes(column))).toEqual([]);
});

test("a large workspace comes in parts that miss no row, and large rows come a few at a time", async () => {
  const { admin, bindings, measure } = await agency();
  // Parts go by rowid, so a few rows far apart stand for many.
  const rowids = [1, 2, 3, 4, 5, rowsPerPart - 2000, rowsPerPart, rowsPerPart * 2 + 1];
  await bindings.DB.prepare(
    "insert into import_keys (rowid, entity, key, record_id, digest) select value, 'task', value, '', hex(zeroblob(400000)) from json_each(?)",
  )
    .bind(JSON.stringify(rowids))
    .run();
  const parts = await downloaded(admin, "records");
  expect(parts).toHaveLength(3);
  const entries = parts.flatMap(Object.entries).filter(([name]) => name.startsWith("import_keys"));
  expect(new Set(entries.map(([name]) => name)).size).toBe(3);
  expect(entries.flatMap(([, bytes]) => parsed(bytes).map(({ key }) => Number(key)))).toEqual(rowids);

  const tripsThrough = async (rowid) => {
    const path = `/export/records?after=import_keys:0&through=import_keys:${rowid}`;
    return (await measure(async () => (await admin.raw("GET", path)).bytes())).trips;
  };
  expect(await tripsThrough(5)).toBe((await tripsThrough(3)) + 1);
  await expect(admin.get("/export/records")).rejects.toThrow("too much for one file");
});

test("files come under their names, which cannot leave their folder, and many come in parts", async () => {
  const { admin, bindings, fetch } = await agency();
  const clear = async () => bindings.FILES.delete((await bindings.FILES.list()).objects.map(({ key }) => key));
  await clear();
  expect(await downloaded(admin, "files")).toEqual([]);
  const task = await admin.post("/tasks", { name: "Brief" });
  const headers = { Authorization: `Bearer ${admin.session.access_token}`, "Content-Length": "5" };
  const upload = await fetch(`/api/v1/tasks/${task.id}/files?name=brief.txt`, {
    method: "POST",
    headers,
    body: "Hello",
  });
  const file = await upload.json();
  await bindings.DB.prepare("update files set name = '../Bríef.txt'").run();
  const pictures = Array.from({ length: filesPerPart }, (_, index) => `pictures/${index}`);
  await Promise.all(
    pictures.map((key) => bindings.FILES.put(key, key, { httpMetadata: { contentType: "image/png" } })),
  );

  const parts = await downloaded(admin, "files");
  await clear();
  expect(parts).toHaveLength(2);
  expect(parts.flatMap(Object.entries).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    [`files/${file.id}/.._Bríef.txt`, "Hello"],
    ...pictures.sort().map((key) => [`${key}.png`, key]),
  ]);
});
