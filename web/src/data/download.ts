import { notify } from "../ui/toast";
import { apiBase, apiFetch, messageOf, type Params, withParams } from "./http";

/** Saves an API answer as a file. A plain link could not carry the token. */
export async function download(path: string, params: Params, fileName: string): Promise<void> {
  try {
    const file = await (await apiFetch(apiBase + withParams(path, params))).blob();
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify.error(`Failed to download ${fileName}`, { description: messageOf(error) });
  }
}
