import { entities, quietActions } from "../../../db/model/entities";
import type { ChangeSignal } from "../../../party/messages";
import { counted } from "../ui/format";
import { notify } from "../ui/toast";
import { signedInUserId } from "./auth";
import { isOnPage } from "./cache";
import { changeToastsChoice } from "./notifications";

const attachmentNews: Partial<Record<string, string>> = {
  commented: "A comment was added to",
  file_added: "A file was added to",
  file_deleted: "A file was deleted from",
  file_restored: "A file was restored to",
  payment_recorded: "A payment was recorded for",
  payment_removed: "A payment was removed from",
};

const clientNews: Partial<Record<string, string>> = {
  client_approved: "approved",
  client_asked_for_changes: "asked for changes to",
  client_commented: "commented on",
};

function wordsFor({ entity, action, name, status, count }: ChangeSignal): [text: string, durationMs: number] {
  const { label, plural, statuses } = entities[entity];
  const subject = count > 1 ? `${counted(count, label, plural)} were` : `"${name}" was`;
  if (attachmentNews[action]) return [`${attachmentNews[action]} "${name}"`, 3000];
  if (action === "created")
    return [
      count > 1 ? `${counted(count, `new ${label}`, `new ${plural}`)} were created` : `New ${label} ${subject} created`,
      3000,
    ];
  if (action === "deleted") return [`${subject} deleted`, 3000];
  return status ? [`${subject} moved to ${statuses?.[status] ?? status}`, 3000] : [`${subject} updated`, 2000];
}

function isWanted({ entity, followed }: ChangeSignal): boolean {
  const choice = changeToastsChoice();
  return choice === "all" || (choice === "relevant" && (followed || isOnPage(entity)));
}

/** Tells of a colleague's change, as far as the person has chosen to hear of them. */
export function toastChange(signal: ChangeSignal): void {
  if (signal.requested_by === signedInUserId.get() || quietActions.includes(signal.action) || !isWanted(signal)) return;
  const answered = clientNews[signal.action];
  const [text, duration] = wordsFor(signal);
  if (answered) notify.aside(`The client ${answered} "${signal.name}"`, 5000);
  else notify.aside(`${text} by another user`, duration);
}
