// People's pictures, and logos. An <img> can send no token, so a random id is all that guards one.
import type { Changes } from "./changes";
import { commit } from "./commit";
import type { BaseCtx, Ctx } from "./context";
import { invalid, logError, notFound } from "./problems";

// No SVG, which can hold a script.
const signatures: [type: string, hex: RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
];

function keyOf(id: string): string {
  return `pictures/${id}`;
}

export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return signatures.find(([, signature]) => signature.test(start))?.[0];
}

async function store(ctx: BaseCtx, upload: Request | Blob): Promise<string> {
  const bytes = new Uint8Array(await upload.arrayBuffer());
  const contentType = pictureTypeOf(bytes);
  if (!contentType) throw invalid({ body: "Send a PNG, JPEG, GIF or WebP image." });
  const id = crypto.randomUUID();
  await ctx.env.FILES.put(keyOf(id), bytes, { httpMetadata: { contentType } });
  return id;
}

/** Stores the upload, or nothing for null, has the verb point its record there, and deletes the image left over. */
export async function replacePicture<Result>(
  ctx: Ctx,
  oldId: string | null,
  upload: Request | Blob | null,
  verb: (id: string | null) => Promise<Changes<Result>>,
): Promise<Result> {
  const id = upload && (await store(ctx, upload));
  let leftOver = id;
  try {
    const result = await commit(ctx, () => verb(id));
    leftOver = oldId;
    return result;
  } finally {
    if (leftOver)
      ctx.waitUntil(
        ctx.env.FILES.delete(keyOf(leftOver)).catch((error) => logError("A picture was not deleted", error)),
      );
  }
}

export async function readPicture(ctx: BaseCtx, id: string): Promise<ArrayBuffer | undefined> {
  return (await ctx.env.FILES.get(keyOf(id)))?.arrayBuffer();
}

export async function servePicture(ctx: BaseCtx, id: string): Promise<Response> {
  const image = /^[\da-f-]{36}$/.test(id) ? await ctx.env.FILES.get(keyOf(id)) : null;
  if (!image) throw notFound("picture");
  return new Response(image.body, {
    headers: {
      "Content-Type": image.httpMetadata?.contentType ?? "application/octet-stream",
      "Cache-Control": "private, max-age=31536000, immutable",
      "Content-Security-Policy": "default-src 'none'; sandbox",
      "X-Content-Type-Options": "nosniff",
    },
  });
}
