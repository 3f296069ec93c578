import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { restoreFolder } from "../../scripts/operate/local-backup.ts";
import { readArchive } from "../../scripts/operate/read-archive.ts";
import { loadExport, writeReplacement } from "../../scripts/operate/sql-file.ts";
import { applyMigrations, knownMigrations, scratchDatabase, tablesOf } from "../../scripts/operate/sqlite.ts";
import { checkDestination, writeArchive } from "../../scripts/operate/write-archive.ts";
import { encrypt } from "../../worker/lib/secrets";
import { rowsByTable, rowsInFile } from "./support/databases";

const home = mkdtempSync(join(tmpdir(), "revel-test-"));
afterAll(() => rmSync(home, { recursive: true }));
const newFolder = () => mkdtempSync(join(home, "folder-"));

const key = "k".repeat(64);
const sealed = await encrypt({ SECRET_KEY: key }, "{}");
const texts = [
  ...["", "it's; -- no SQL\n", "C:\\new\r\n", "a\0b", "\ufeff\u2028", "BEGIN TRANSACTION;", "'".repeat(60_000)],
  "é😀".repeat(300_000),
  ...fc.sample(fc.string({ unit: "binary" }), { seed: 11, numRuns: 200 }),
];

/** A row in every table, whatever tables there are. All ids are alike, so that every link holds. */
function filledDatabase(migrations = knownMigrations(), notes = ["Plain"]) {
  const db = scratchDatabase(":memory:");
  applyMigrations(db, migrations);
  for (const table of tablesOf(db).slice(0, -1)) {
    const columns = db.prepare("select name, type from pragma_table_info(?)").all(table);
    const values = columns.map(({ type }) => (/text/i.test(type) ? "'[]'" : 7));
    db.exec(`insert into ${table} (${columns.map(({ name }) => `"${name}"`)}) values (${values})`);
  }
  db.prepare("update signing_keys set private_jwk = ?").run(sealed);
  // As after the newest events were deleted: their numbers must not be given out again.
  db.exec("update sqlite_sequence set seq = 9007199254740991 where name = 'events'");
  for (const [index, note] of notes.entries()) db.prepare("insert into settings values (?, ?)").run(`${index}`, note);
  return db;
}

const objectOf = (name, bytes) => ({
  key: name,
  size: bytes.length,
  content_type: "image/png",
  body: Readable.from(bytes),
});

async function backupOf(db, objects = [objectOf("files/a", Buffer.from("bytes"))]) {
  const file = join(newFolder(), "backup.tar.gz");
  await writeArchive(file, { db, key, objects });
  return file;
}

test("a backup gives back every row of every table, each file and the key", async () => {
  const db = filledDatabase(knownMigrations(), [
    ...texts,
    ..."abc".split("").map((letter) => letter.repeat(1_900_000)),
  ]);
  const odd = `../${"é".repeat(200)}`;
  const file = await backupOf(db, [objectOf("files/empty", Buffer.alloc(0)), objectOf(odd, Buffer.from([0, 255]))]);
  expect(statSync(file).mode & 0o077).toBe(0);

  const unpacked = await readArchive(file, newFolder());
  expect(rowsInFile(unpacked.databaseFile)).toEqual(rowsByTable(db));
  using restored = scratchDatabase(unpacked.databaseFile);
  const schema = "select sql from sqlite_schema order by name";
  expect(restored.prepare(schema).all()).toEqual(db.prepare(schema).all());
  expect(unpacked.key).toBe(key);
  expect(unpacked.objects.map((object) => [object.key, object.content_type, [...readFileSync(object.file)]])).toEqual([
    ["files/empty", "image/png", []],
    [odd, "image/png", [0, 255]],
  ]);
});

test("the SQL for D1 replaces every row, in statements that D1 takes and with its links checked", async () => {
  const [source, target] = [filledDatabase(knownMigrations(), texts), filledDatabase()];
  const file = join(newFolder(), "import.sql");
  await writeReplacement(source, file);
  const lengths = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => Buffer.byteLength(line));
  expect(Math.max(...lengths)).toBeLessThan(100_000);
  target.exec("pragma foreign_keys = on");
  await loadExport(target, file);
  expect(rowsByTable(target)).toEqual(rowsByTable(source));
});

test("a backup of an older version is migrated, and keeps its rows", async () => {
  const old = filledDatabase(knownMigrations().slice(0, 1));
  const { databaseFile } = await readArchive(await backupOf(old), newFolder());
  using db = scratchDatabase(databaseFile);
  expect(db.prepare("select name from d1_migrations").all()).toHaveLength(knownMigrations().length);
  expect(tablesOf(db)).toContain("invoices");
  for (const table of tablesOf(old).slice(0, -1))
    expect(db.prepare(`select * from ${table}`).all(), table).toMatchObject(
      old.prepare(`select * from ${table}`).all(),
    );
});

test("a damaged, foreign or newer file is refused, and leaves nothing behind", async () => {
  const good = readFileSync(await backupOf(filledDatabase(knownMigrations().slice(0, 1))));
  const edited = (from, to) => gzipSync(Buffer.from(gunzipSync(good).toString("latin1").replace(from, to), "latin1"));
  // The first ten bytes hold a date and the like, which nothing depends on.
  const places = [
    good.length - 5,
    ...fc.sample(fc.integer({ min: 10, max: good.length - 1 }), { seed: 3, numRuns: 6 }),
  ];
  const cases = [
    [Buffer.alloc(0), "is not a Revel backup"],
    [Buffer.from("name,email\n"), "is not a Revel backup"],
    [gzipSync("some text"), "is not a Revel backup"],
    [edited('"version":1', '"version":2'), "made by a newer Revel (format 2)"],
    [edited("0000_", "9999_"), "made by a newer Revel (migration 9999_"],
    [edited('"rows":1', '"rows":2'), "does not have its 2 rows"],
    [edited('"size":5', '"size":6'), "files/a is not whole"],
    ...places.map((place) => [good.subarray(0, place), "damaged"]),
    ...places.map((place) => [good.map((byte, at) => (at === place ? ~byte : byte)), "damaged"]),
  ];
  for (const [bytes, message] of cases) {
    const [file, dataDir] = [join(newFolder(), "bad.tar.gz"), newFolder()];
    writeFileSync(file, bytes);
    await expect(restoreFolder(file, dataDir)).rejects.toThrow(message);
    expect(readdirSync(dataDir)).toEqual([]);
  }
});

test("a backup that fails leaves the one before it, and no other file is overwritten", async () => {
  const db = filledDatabase(knownMigrations().slice(0, 1));
  const file = await backupOf(db);
  const before = readFileSync(file);
  const short = { ...objectOf("files/a", Buffer.from("bytes")), size: 6 };
  await expect(writeArchive(file, { db, key, objects: [short] })).rejects.toThrow();
  expect(readFileSync(file)).toEqual(before);
  expect(readdirSync(join(file, ".."))).toEqual(["backup.tar.gz"]);
  await checkDestination(file);
  await expect(checkDestination("package.json")).rejects.toThrow("is no backup");
});
