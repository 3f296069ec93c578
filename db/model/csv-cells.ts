// How Revel writes a cell of an export, and reads it back.

// What a spreadsheet would run, or turn into a number that loses digits. The apostrophe itself makes this reversible.
const needsApostrophe = /^(?:[=+@\t\r']|-(?!\d+(?:\.\d+)?$)|0\d+$|\d{12,}$|\d+e\d+$)/i;

export function escapeCell(text: string): string {
  return needsApostrophe.test(text) ? `'${text}` : text;
}

export function unescapeCell(text: string): string {
  return text.startsWith("'") && needsApostrophe.test(text.slice(1)) ? text.slice(1) : text;
}

/** "a; b", or JSON where that could not be taken apart again. */
export function joinEntries(entries: readonly string[]): string {
  return entries.some((entry) => /^$|^\[|;/.test(entry)) ? JSON.stringify(entries) : entries.join("; ");
}
