import type { Post } from "../../../../db/model/posts";
import { confirm } from "../../ui/dialog";

export function askingAgainText({ status, version }: Post): string {
  return status === "approved"
    ? `Version ${version} is approved. Saving a change takes that back and asks the client again.`
    : `Version ${version} is with the client. Saving a change asks them to approve the new version instead.`;
}

export function confirmAskingAgain(post: Post): Promise<boolean> {
  return confirm({ title: "Ask the client again?", text: askingAgainText(post), confirmLabel: "Save and ask again" });
}
