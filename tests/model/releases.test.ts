import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { readArchive } from "../../scripts/operate/read-archive.ts";
import { withScratch } from "../../scripts/operate/scratch.ts";
import { breaksOf } from "./support/api-promises.ts";
import { entriesOf, releases, rowsAmong } from "./support/releases.ts";

test.for(releases)("the migrations of $version are unchanged", ({ json }) => {
  for (const [name, digest] of Object.entries(json("migrations"))) {
    const text = readFileSync(`db/migrations/${name}`, "utf8").replaceAll("\r", "");
    expect(createHash("sha256").update(text).digest("hex"), name).toBe(digest);
  }
});

test.for(releases)("every cell and file of a workspace of $version outlasts the migrations", async ({ workspace }) => {
  const entries = await entriesOf(workspace);
  await withScratch(async (folder) => {
    const { databaseFile, objects } = await readArchive(workspace, folder);
    using database = new DatabaseSync(databaseFile, { returnArrays: true });
    for (const [table, { columns }] of Object.entries(JSON.parse(entries.get("manifest.json")).tables)) {
      const rows = database
        .prepare(`select ${columns.map((column) => `"${table}"."${column}"`)} from "${table}"`)
        .all();
      const stored = new Set(rows.map((row) => JSON.stringify(row)));
      expect(
        rowsAmong(entries, table).filter((row) => !stored.has(JSON.stringify(row))),
        table,
      ).toEqual([]);
    }
    expect(objects).toHaveLength(JSON.parse(entries.get("objects.json")).length);
    for (const { key, file } of objects)
      expect(readFileSync(file).equals(entries.get(`objects/${key}`)), key).toBe(true);
  });
});

test("a dropped route, field, parameter or value is a break, as is a new demand; an addition is none", () => {
  const { paths, components } = releases[0].json("openapi");
  const released = { components, paths: { "/health": paths["/health"], "/tasks": paths["/tasks"] } };
  const breaksAfter = (change) => {
    const changed = structuredClone(released);
    const { get, post } = changed.paths["/tasks"];
    change({ ...changed, get, body: post.requestBody.content["application/json"].schema });
    return breaksOf(released, changed);
  };
  expect(breaksAfter(({ paths }) => delete paths["/health"])).toContain("dropped: GET /health");
  expect(breaksAfter(({ components }) => delete components.schemas.Task.properties.team)).toContain(
    "dropped: GET /tasks 200.items[].team",
  );
  expect(breaksAfter(({ get }) => get.parameters.splice(0))).toContain("dropped: GET /tasks ?cursor");
  expect(breaksAfter(({ body }) => body.properties.status.enum.shift())).toEqual([
    "dropped: POST /tasks body.status = todo",
  ]);
  expect(breaksAfter(({ body }) => body.required.push("team"))).toEqual(["now required: POST /tasks body ! team"]);
  expect(
    breaksAfter(({ body }) => Object.assign(body.properties, { extra: { type: "object", required: ["part"] } })),
  ).toEqual([]);
});
