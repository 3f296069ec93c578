// Links that reach someone. What a person has typed never adds a recipient, a subject or a script to one.

export function mailto(email: string): string {
  return `mailto:${encodeURIComponent(email).replace("%40", "@")}`;
}

export function tel(phone: string): string {
  return `tel:${/[\d+][\d\s().\-/]*/.exec(phone.replace("(0)", ""))?.[0].replace(/[^\d+]/g, "") ?? ""}`;
}

/** "example.com" for a web address, and nothing for any other. */
export function hostOf(address: string): string | undefined {
  return /^https?:\/\/(?:www\.)?([^/?#]+)/i.exec(address)?.[1];
}
