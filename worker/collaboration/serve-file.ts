import type { StoredFile } from "../../db/model/collaboration";
import type { files } from "../../db/schema/collaboration";
import type { BaseCtx } from "../lib/context";
import { notFound } from "../lib/problems";

/** Types that a browser shows but never runs. SVG and PDF can hold scripts, so they are downloads like the rest. */
const inlineTypes = {
  image: ["png", "jpeg", "gif", "webp", "avif"],
  video: ["mp4", "webm", "quicktime", "ogg"],
  audio: ["mpeg", "mp4", "ogg", "wav", "webm", "aac", "flac"],
};

export function previewOf(contentType: string): StoredFile["preview"] {
  const kinds = ["image", "video", "audio"] as const;
  return kinds.find((kind) => inlineTypes[kind].some((subtype) => contentType === `${kind}/${subtype}`)) ?? null;
}

/** RFC 6266: a plain name for old clients, and the real one percent-encoded. */
function disposition(kind: "inline" | "attachment", name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${kind}; filename="${name.replace(/[^\w .()-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

/** The one range asked for, which is empty if it lies past the end. Anything else asks for the whole file. */
function rangeOf(header: string | null, size: number): { offset: number; length: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? "") ?? [];
  if (!first && !last) return undefined;
  if (first && last && Number(last) < Number(first)) return undefined;
  const offset = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(size, Number(last) + 1) : size;
  return { offset, length: Math.max(0, end - offset) };
}

type Servable = Pick<typeof files.$inferSelect, "name" | "size" | "content_type" | "storage_key">;

/** An image without a thumbnail stands in for its own. */
export function thumbnailOf(file: Omit<typeof files.$inferSelect, "sequence">): Servable {
  const { thumbnail_key: storage_key, thumbnail_size: size } = file;
  if (storage_key && size) return { name: "thumbnail.jpg", content_type: "image/jpeg", storage_key, size };
  if (previewOf(file.content_type) !== "image") throw notFound("thumbnail");
  return file;
}

export async function serveFile(
  ctx: BaseCtx,
  { name, size, content_type, storage_key }: Servable,
  request: Request,
  asDownload: boolean,
): Promise<Response> {
  const isSafe = previewOf(content_type) !== null;
  const etag = `"${storage_key}"`;
  const headers = new Headers({
    "Content-Type": isSafe ? content_type : "application/octet-stream",
    "Content-Disposition": disposition(isSafe && !asDownload ? "inline" : "attachment", name),
    "Content-Security-Policy": "sandbox; default-src 'none'; img-src 'self'; media-src 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Accept-Ranges": "bytes",
    // The browser keeps the bytes, but asks each time whether it still may.
    "Cache-Control": "private, no-cache",
    ETag: etag,
  });
  if (request.headers.get("If-None-Match") === etag) return new Response(null, { status: 304, headers });

  const range = rangeOf(request.headers.get("Range"), size);
  if (range?.length === 0) {
    headers.set("Content-Range", `bytes */${size}`);
    return new Response(null, { status: 416, headers });
  }
  if (range) headers.set("Content-Range", `bytes ${range.offset}-${range.offset + range.length - 1}/${size}`);
  headers.set("Content-Length", String(range?.length ?? size));
  const object = await ctx.env.FILES.get(storage_key, { range });
  if (!object) throw notFound("file");
  return new Response(object.body, { status: range ? 206 : 200, headers });
}
