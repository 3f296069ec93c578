import { channels } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { fetchRecords } from "../../data/records";
import type { Collection } from "../../kit/collection/use-collection";
import { openNewPost } from "./post-fields";

async function onlyClient(id = ""): Promise<Values> {
  if (!/^[\da-f-]{36}$/.test(id)) return {};
  // Without it, the dialog asks for the client.
  const page = await fetchRecords<{ name: string }>("client", { id }, 1).catch(() => undefined);
  return page?.items[0] ? { client_id: id, client_name: page.items[0].name } : {};
}

/** A new post takes the one client and the one channel that the view is narrowed to. */
export async function addPost({ filters }: Collection, inherited: Values = {}): Promise<void> {
  const { client_id, channel = "" } = filters;
  openNewPost({ ...(await onlyClient(client_id)), ...(Object.hasOwn(channels, channel) && { channel }), ...inherited });
}
