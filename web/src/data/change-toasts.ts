import { entities } from "../../../db/model/entities";
import type { ChangeSignal } from "../../../party/messages";
import { counted } from "../ui/format";
import { notify } from "../ui/toast";
import { signedInUserId } from "./auth";
import { isOnPage } from "./cache";

function wordsFor({ entity, action, name, status, count }: ChangeSignal): [text: string, durationMs: number] {
  const { label, plural, statuses } = entities[entity];
  const subject = count > 1 ? `${counted(count, label, plural)} were` : `"${name}" was`;
  if (action === "created")
    return [
      count > 1 ? `${counted(count, `new ${label}`, `new ${plural}`)} were created` : `New ${label} ${subject} created`,
      3000,
    ];
  if (action === "deleted") return [`${subject} deleted`, 3000];
  return status ? [`${subject} moved to ${statuses?.[status] ?? status}`, 3000] : [`${subject} updated`, 2000];
}

/** Tells of a colleague's change to a kind of record that the page shows. */
export function toastChange(signal: ChangeSignal): void {
  // A rule's count going up is nobody's news.
  if (signal.requested_by === signedInUserId.get() || signal.action === "ran" || !isOnPage(signal.entity)) return;
  const [text, duration] = wordsFor(signal);
  notify.aside(`${text} by another user`, duration);
}
