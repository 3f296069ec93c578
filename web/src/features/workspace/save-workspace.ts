import { reloadAccount } from "../../data/account";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";

/** `expected` in the values makes the server refuse them if a colleague was first. */
export async function saveWorkspace(values: Values): Promise<void> {
  try {
    await request("PATCH", "/workspace", values);
  } finally {
    await reloadAccount();
    refresh("workspace", "service_package");
  }
}
