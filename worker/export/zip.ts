import { Zip, ZipDeflate } from "fflate";

export interface ZipEntry {
  name: string;
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

async function* zipped(entries: AsyncIterable<ZipEntry>, level: 0 | 1, mtime: string): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    if (chunk.length) output.push(chunk);
  });
  for await (const { name, chunks } of entries) {
    const file = Object.assign(new ZipDeflate(name, { level }), { mtime });
    zip.add(file);
    for await (const chunk of chunks) {
      file.push(chunk);
      yield* output.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* output;
}

/** Reads an entry only as the caller takes it. After a fault the file has no directory, so no program opens it. */
export function zipResponse(
  { name, level, mtime }: { name: string; level: 0 | 1; mtime: string },
  entries: AsyncIterable<ZipEntry>,
): Response {
  const chunks = zipped(entries, level, mtime);
  const body = new ReadableStream<Uint8Array>({
    pull: async (controller) => {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
  return new Response(body, {
    headers: {
      "Content-Type": "application/zip",
      "Content-Disposition": `attachment; filename="${name}.zip"`,
      "Cache-Control": "no-store",
    },
  });
}
