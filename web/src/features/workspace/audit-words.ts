// How the audit log words its events.
import { entities, entityNames } from "../../../../db/model/entities";
import type { AuditEvent } from "../../../../db/model/settings";
import { capitalized } from "../../../../db/model/words";

export const kindNames: Record<string, string> = {
  account: "Account",
  settings: "Settings",
  ...Object.fromEntries(entityNames.map((entity) => [entity, capitalized(entities[entity].label)])),
};

export function inWords(name: string): string {
  const words = name.replaceAll("_", " ").replace("mfa", "second factor");
  return capitalized(words.replace(/\b(api|ip|sso|id)\b/g, (short) => short.toUpperCase()));
}

const actions = `created updated deleted restored onboarded commented file_added file_deleted invited joined approved
  deactivated reactivated signed_in sign_in_failed signed_out refresh_token_reused password_changed phone_changed identity_linked
  identity_unlinked mfa_enrolled mfa_passed mfa_removed mfa_reset recovery_codes_made recovery_code_used
  recovery_link_made api_token_made api_token_revoked rotated downloaded
  calendar_feed_made calendar_feed_revoked website_read filled_in
  issued credited payment_recorded payment_removed refund_recorded refund_removed`.split(/\s+/);

export const actionNames: Record<string, string> = Object.fromEntries(
  actions.map((action) => [action, inWords(action)]),
);

function valueText(value: unknown): string {
  if (value === null || value === undefined || value === "") return "none";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** One line for each field, with its values as they are stored. */
export function changeLines({ changes }: AuditEvent): string[] {
  // A link's name says what its id does.
  return Object.entries(changes)
    .filter(([field]) => !(field.endsWith("_id") && field.replace(/_id$/, "_name") in changes))
    .map(
      ([field, { from, to }]) => `${inWords(field)}: ${from === null ? "" : `${valueText(from)} → `}${valueText(to)}`,
    );
}

export function actorOf({ actor_name, entity }: AuditEvent): string {
  return actor_name ?? (entity === "account" ? "Unknown" : "Automation");
}
