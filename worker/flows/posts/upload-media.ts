import type { NewFile, StoredFile } from "../../../db/model/collaboration";
import { presentFile } from "../../collaboration/files";
import { previewOf } from "../../collaboration/serve-file";
import { contentTypeOf, uploadFile } from "../../collaboration/upload-file";
import type { SignedInCtx } from "../../lib/context";
import { invalid } from "../../lib/problems";

/** Stores it for the post. It shows once an edit names it in `media`. */
export async function uploadMedia(ctx: SignedInCtx, id: string, file: NewFile, request: Request): Promise<StoredFile> {
  const kind = previewOf(contentTypeOf(request));
  if (kind !== "image" && kind !== "video")
    throw invalid({ content_type: "Use a JPEG, PNG, GIF, WebP or AVIF image, or an MP4, MOV or WebM video." });
  return presentFile(ctx, await uploadFile(ctx, "post", id, { ...file, is_media: true }, request));
}
