// Every table as it is stored. The database says which there are, so a new one joins by itself.
import { settings } from "../../db/schema/everywhere";
import type { BaseCtx } from "../lib/context";
import { isAmong } from "../lib/database";
import { decrypt } from "../lib/secrets";
import { isCredential, openSettings, withheldTables } from "./credentials";
import { type Span, tooMuch } from "./span";
import type { ZipEntry } from "./zip";

/** What one request can do within a worker's limits on processor time and calls to D1. */
export const rowsPerPart = 250_000;
const rowsPerTrip = 2000;
const charactersPerTrip = 2_000_000;

interface Table {
  name: string;
  columns: string[];
  lastRowid: number;
}

interface Slice extends Table {
  afterRowid: number;
}

export async function exportedTables({ env: { DB } }: BaseCtx): Promise<Table[]> {
  const listing = "select name from sqlite_schema where type = 'table' order by name";
  const names = (await DB.prepare(listing).raw<[string]>())
    .flat()
    .filter((name) => !/^(_cf_|sqlite_)/.test(name) && !withheldTables.includes(name));
  const answers = await DB.batch<{ name: string; last: number | null }>(
    names.flatMap((name) => [
      DB.prepare(`pragma table_info("${name}")`),
      DB.prepare(`select max(rowid) as last from "${name}"`),
    ]),
  );
  return names.map((name, index) => ({
    name,
    columns: (answers[index * 2]?.results ?? []).map((column) => column.name).filter((each) => !isCredential(each)),
    lastRowid: answers[index * 2 + 1]?.results[0]?.last ?? 0,
  }));
}

/** A place is `table:rowid`, in the order of the tables' names. */
export function spansOf(tables: Table[]): Span[] {
  const ends: string[] = [];
  let room = rowsPerPart;
  for (const { name, lastRowid } of tables) {
    let rowid = room;
    for (; rowid < lastRowid; rowid += rowsPerPart) ends.push(`${name}:${rowid}`);
    room = rowid - lastRowid;
  }
  return [undefined, ...ends].map((after, index) => ({ after, through: ends[index] }));
}

function slicesOf(tables: Table[], { after = ":0", through = "~:0" }: Span): Slice[] {
  const [[first = "", from], [last = "", to]] = [after.split(":"), through.split(":")];
  return tables
    .filter(({ name }) => first <= name && name <= last)
    .map((table) => ({
      ...table,
      afterRowid: table.name === first ? Number(from) : 0,
      lastRowid: table.name === last ? Math.min(Number(to), table.lastRowid) : table.lastRowid,
    }));
}

/** A JSON array with a row on each line. A trip ends early where rows are large, to stay within memory. */
async function* jsonOf({ env }: BaseCtx, { name, columns, afterRowid, lastRowid }: Slice): AsyncGenerator<Uint8Array> {
  const quoted = columns.map((column) => `"${column}"`);
  const size = quoted.map((column) => `ifnull(length(${column}), 0)`).join(" + ");
  const page = env.DB.prepare(`select rowid, ${quoted} from "${name}" where rowid > ?1 and rowid <= (
    select max(place) from (
      select place, sum(size) over (order by place) - size as before from (
        select rowid as place, ${size} as size from "${name}" where rowid > ?1 and rowid <= ?2 order by rowid limit ${rowsPerTrip}
      )
    ) where before < ${charactersPerTrip}
  ) order by rowid`);
  const encoder = new TextEncoder();
  let [rowid, opening] = [afterRowid, "["];
  while (rowid < lastRowid) {
    const rows = await page.bind(rowid, lastRowid).raw<[number, ...unknown[]]>();
    if (!rows.length) break;
    const lines = rows.map((row) =>
      JSON.stringify(Object.fromEntries(columns.map((column, at) => [column, row[at + 1]]))),
    );
    yield encoder.encode(`${opening}\n${lines.join(",\n")}`);
    [rowid, opening] = [rows.at(-1)?.[0] ?? lastRowid, ","];
  }
  yield encoder.encode(opening === "[" ? "[]\n" : "\n]\n");
}

async function settingsEntry(ctx: BaseCtx): Promise<ZipEntry> {
  const stored = await ctx.read(ctx.db.select().from(settings).where(isAmong(settings.key, openSettings)));
  const opened: Record<string, unknown> = {};
  // One that was sealed under another SECRET_KEY is lost to the app as well.
  for (const { key, value } of stored) opened[key] = JSON.parse(await decrypt(ctx.env, value).catch(() => "null"));
  return { name: "settings.json", chunks: [new TextEncoder().encode(JSON.stringify(opened, null, 2))] };
}

export async function recordEntries(ctx: BaseCtx, span: Span): Promise<AsyncIterable<ZipEntry>> {
  const slices = slicesOf(await exportedTables(ctx), span);
  // Twice a part, since the tables may have grown since they were listed.
  if (slices.reduce((sum, slice) => sum + slice.lastRowid - slice.afterRowid, 0) > rowsPerPart * 2) throw tooMuch();
  return (async function* () {
    if (!span.after) yield await settingsEntry(ctx);
    for (const slice of slices)
      yield {
        name: `${slice.name}${slice.afterRowid ? `-after-${slice.afterRowid}` : ""}.json`,
        chunks: jsonOf(ctx, slice),
      };
  })();
}
