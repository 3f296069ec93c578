// Uploads live outside the panels, so they go on when the person moves on.
import type { StoredFile } from "../../../db/model/collaboration";
import type { EntityName } from "../../../db/model/entities";
import { limits } from "../../../db/model/limits";
import { createStore } from "../ui/store";
import { notify } from "../ui/toast";
import { signedInUserId } from "./auth";
import { addToFeed, pathOn } from "./feeds";
import { apiBase, isPassing, messageOf, sendThrough, type Transport, withParams } from "./http";
import { newId } from "./writes";

export interface Upload {
  /** The file's id, so that a retry cannot store it twice. */
  id: string;
  entity: EntityName;
  recordId: string;
  file: File;
  /** Makes it a post's image or video, and is called once it is stored. */
  asMedia?: (stored: StoredFile, file: File) => Promise<void>;
  percent: number;
  failure?: { reason: string; mayRetry: boolean };
  stopper: AbortController;
}

export const uploads = createStore<readonly Upload[]>([]);
export const mostMegabytes = limits.fileBytes / 1024 ** 2;

signedInUserId.subscribe(() => signedInUserId.get() || uploads.get().forEach(dropUpload));
addEventListener("beforeunload", (event) => {
  if (uploads.get().some(({ failure }) => !failure)) event.preventDefault();
});

function update(id: string, values: Partial<Upload>): void {
  uploads.set((all) => all.map((upload) => (upload.id === id ? { ...upload, ...values } : upload)));
}

/** `fetch` cannot tell how much of a body it has sent. */
function reporting(onProgress: (percent: number) => void): Transport {
  return (url, { method = "POST", headers, body, signal }) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const call = new XMLHttpRequest();
      call.open(method, String(url));
      for (const [name, value] of new Headers(headers)) call.setRequestHeader(name, value);
      call.upload.onprogress = ({ loaded, total }) => onProgress(Math.floor((100 * loaded) / (total || 1)));
      call.onload = () => resolve(new Response(call.responseText, { status: call.status }));
      call.onerror = reject;
      call.onabort = reject;
      signal?.addEventListener("abort", () => call.abort());
      call.send(body as Blob);
    });
}

function fail({ id, file }: Upload, reason: string, mayRetry: boolean): void {
  update(id, { failure: { reason, mayRetry } });
  notify.error(`Failed to upload ${file.name}`, { description: reason });
}

async function transfer(upload: Upload): Promise<void> {
  const { id, entity, recordId, file, stopper, asMedia } = upload;
  const path = pathOn(entity, recordId, asMedia ? "media" : "files");
  try {
    const response = await sendThrough(
      reporting((percent) => update(id, { percent })),
      apiBase + withParams(path, { id, name: file.name }),
      { method: "POST", body: file, signal: stopper.signal },
    );
    const stored: StoredFile = await response.json();
    await asMedia?.(stored, file);
    dropUpload(upload);
    if (asMedia) return;
    addToFeed(entity, path, stored);
    notify.success(`${stored.name} was added to "${stored.record_name}"`);
  } catch (error) {
    if (!stopper.signal.aborted) fail(upload, messageOf(error), isPassing(error));
  }
}

/** One at a time, so that a large batch leaves the browser connections for everything else. */
let queue = Promise.resolve();

export function sendUpload(upload: Upload): void {
  update(upload.id, { percent: 0, failure: undefined });
  queue = queue.then(() => transfer(upload));
}

export function uploadFiles(
  entity: EntityName,
  recordId: string,
  files: Iterable<File>,
  asMedia?: Upload["asMedia"],
): void {
  for (const file of files) {
    const upload = { id: newId(), entity, recordId, file, asMedia, percent: 0, stopper: new AbortController() };
    uploads.set((all) => [...all, upload]);
    if (file.size <= limits.fileBytes) sendUpload(upload);
    else fail(upload, `A file can be at most ${mostMegabytes} MB. Share a link to it in a comment instead.`, false);
  }
}

/** Cancels it, or forgets its failure. */
export function dropUpload({ id, stopper }: Upload): void {
  stopper.abort();
  uploads.set((all) => all.filter((upload) => upload.id !== id));
}
