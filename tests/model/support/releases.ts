import { createReadStream, globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";

/** What `npm run keep-release` has kept of each version. */
export const releases = globSync("tests/releases/*").map((folder) => ({
  version: basename(folder),
  workspace: join(folder, "workspace.tar.gz"),
  json: (name) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8")),
}));

/** A backup's entries by name, read without the product's code. */
export async function entriesOf(file) {
  const entries = new Map();
  for await (const entry of createReadStream(file).pipe(createGunzip()).pipe(extract()))
    entries.set(entry.header.name, await buffer(entry));
  return entries;
}

export function rowsAmong(entries, table) {
  return [...entries]
    .filter(([name]) => name.startsWith(`tables/${table}/`))
    .flatMap(([, lines]) =>
      String(lines)
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    );
}
