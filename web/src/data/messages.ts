import { type EntityName, entities } from "../../../db/model/entities";
import { capitalized } from "../../../db/model/words";
import { counted } from "../ui/format";
import { notify, type ToastOptions } from "../ui/toast";
import { messageOf } from "./http";

export function successText(
  entity: EntityName,
  done: "created" | "updated" | "deleted" | "restored",
  count = 1,
): string {
  const { label, plural } = entities[entity];
  if (entity === "content_plan" && count === 1) return `Content Plan ${capitalized(done)}`;
  return `${count === 1 ? capitalized(label) : counted(count, label, plural)} ${done} successfully`;
}

type Attempt = "load" | "create" | "update" | "delete" | "restore";

export function failureText(entity: EntityName, attempt: Attempt): string {
  const { label, plural } = entities[entity];
  return `Failed to ${attempt} ${attempt === "load" || entity === "service_package" ? plural : label}`;
}

export function notifyFailure(entity: EntityName, attempt: Attempt, error: unknown, options?: ToastOptions): void {
  const [text, reason] = [failureText(entity, attempt), messageOf(error)];
  if (entity === "project") notify.error("Error", { description: `${text}. ${reason}`, ...options });
  else notify.error(text, { description: reason, ...options });
}
