import type { StoredFile } from "../../../../db/model/collaboration";
import { postLimits } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { apiBase, apiFetch } from "../../data/http";
import { uploadFiles, uploads } from "../../data/uploads";
import { shrunk } from "../../ui/shrink";
import { notify } from "../../ui/toast";
import { edit, save } from "./draft-saving";
import { draftOf } from "./draft-state";

const thumbnailSide = 480;
const decodingMs = 5000;

async function frameOf(file: File): Promise<ImageBitmap> {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, preload: "auto" });
  try {
    await new Promise((resolve, reject) => {
      // Many videos fade in from black.
      video.onloadeddata = () => Object.assign(video, { currentTime: Math.min(1, video.duration / 2) });
      video.onseeked = resolve;
      video.onerror = reject;
      setTimeout(reject, decodingMs);
      video.src = URL.createObjectURL(file);
    });
    return await createImageBitmap(video);
  } finally {
    URL.revokeObjectURL(video.src);
  }
}

async function sendThumbnail({ id, preview }: StoredFile, file: File): Promise<void> {
  const image = await (preview === "video" ? frameOf(file) : createImageBitmap(file));
  const body = await shrunk(image, thumbnailSide, "image/jpeg");
  image.close();
  await apiFetch(`${apiBase}/files/${id}/thumbnail`, { method: "PUT", body });
}

export function addMedia(post: Post, files: File[]): void {
  const draft = draftOf(post);
  const coming = uploads.get().filter(({ recordId, asMedia, failure }) => recordId === post.id && asMedia && !failure);
  const room = Math.max(0, postLimits.media - draft.get().content.media.length - coming.length);
  if (files.length > room)
    notify.error(`A post holds at most ${postLimits.media} images and videos`, {
      description: `Left out: ${files
        .slice(room)
        .map(({ name }) => name)
        .join(", ")}`,
    });
  uploadFiles("post", post.id, files.slice(0, room), async (stored, file) => {
    // A file that this browser cannot draw is still good to publish.
    await sendThumbnail(stored, file).catch(() => {});
    const added = { file_id: stored.id, content_type: stored.content_type, alt: "" };
    edit(draft, (content) => ({ ...content, media: [...content.media, added] }));
    void save(draft);
  });
}
