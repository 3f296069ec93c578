// What people have uploaded: attachments and media under their own names, pictures and logos under their ids.
import { files } from "../../db/schema/collaboration";
import type { BaseCtx } from "../lib/context";
import { isAmong } from "../lib/database";
import { type Span, tooMuch } from "./span";
import type { ZipEntry } from "./zip";

/** What one request can do within a worker's limits on processor time and calls to R2. */
export const filesPerPart = 400;
const bytesPerPart = 500_000_000;

/** The bucket also holds the portions of imports that are under way. */
async function* uploadsIn({ env }: BaseCtx, { after, through }: Span): AsyncGenerator<R2Object> {
  let page = await env.FILES.list({ startAfter: after });
  while (true) {
    for (const object of page.objects) {
      if (through && object.key > through) return;
      if (/^(files|pictures)\//.test(object.key)) yield object;
    }
    if (!page.truncated) return;
    page = await env.FILES.list({ cursor: page.cursor });
  }
}

/** A place is a key of the bucket. */
export async function fileSpans(ctx: BaseCtx): Promise<(Span & { bytes: number })[]> {
  const spans: (Span & { bytes: number; count: number })[] = [];
  for await (const { key, size } of uploadsIn(ctx, {})) {
    const last = spans.at(-1);
    if (last && last.count < filesPerPart && last.bytes + size <= bytesPerPart)
      Object.assign(last, { through: key, bytes: last.bytes + size, count: last.count + 1 });
    else spans.push({ after: last?.through, through: key, bytes: size, count: 1 });
  }
  return spans;
}

/** A name that stays in its folder, and that every system takes. */
function plainName(name: string): string {
  return name.replace(/[\p{Cc}/\\:*?"<>|]|[. ]$/gu, "_");
}

export async function fileEntries(ctx: BaseCtx, span: Span): Promise<AsyncIterable<ZipEntry>> {
  const keys: string[] = [];
  let bytes = 0;
  for await (const { key, size } of uploadsIn(ctx, span)) {
    bytes += size;
    // Twice a part, since more may have been uploaded since they were listed.
    if (keys.push(key) > filesPerPart * 2 || bytes > bytesPerPart * 2) throw tooMuch();
  }
  const { id, name, storage_key } = files;
  const rows = await ctx.read(ctx.db.select({ id, name, storage_key }).from(files).where(isAmong(storage_key, keys)));
  const paths = new Map(rows.map((row) => [row.storage_key, `files/${row.id}/${plainName(row.name)}`]));
  return (async function* () {
    // A thumbnail has no row of its own, and is left out.
    for (const key of keys.filter((each) => paths.has(each) || each.startsWith("pictures/"))) {
      const object = await ctx.env.FILES.get(key);
      const extension = object?.httpMetadata?.contentType?.split("/")[1];
      if (object) yield { name: paths.get(key) ?? `${key}.${extension}`, chunks: object.body };
    }
  })();
}
