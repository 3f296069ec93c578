// What the admin's download leaves out. Every other table and column is in it, also those that are yet to come.

const signInTables = [
  "attempts",
  "auth_flows",
  "one_time_tokens",
  "passwords",
  "recovery_codes",
  "sessions",
  "sign_up_passwords",
  "signing_keys",
];

// Queued mail holds links that sign in. Search words are made from the records. Settings are stored encrypted.
const machinery = ["jobs", "search_words", "settings", "d1_migrations"];

export const withheldTables = [...signInTables, ...machinery];

export function isCredential(column: string): boolean {
  return /(^|_)(hash|password|sealed|secret|token|api_key)(_|$)/.test(column);
}

/** The settings that hold no provider's key. */
export const openSettings = ["channel_limits", "exchange_rates", "xero"];
