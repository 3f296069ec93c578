// What the record that is kept takes from its duplicate. No value is lost: one that has no place goes to the notes.
import { fieldOf } from "./entities";

const labels: Readonly<Record<string, string>> = {
  email: "Email",
  phone: "Phone",
  website: "Website",
  job_title: "Job title",
  birthday: "Birthday",
  industry: "Industry",
  description: "Description",
  company_name: "Company",
};
const addressFields = ["street", "postcode", "city", "region", "country"];
const lists = ["tags", "social_links", "other_emails", "other_phones"];
const takenIfMissing = ["owner_id", "company_id", "logo_id"];

interface Mergeable {
  name: string;
  notes: string;
}

function textOf(record: object, field: string): string {
  return String(fieldOf(record, field) ?? "");
}

export function addressOf(record: object, separator = ", "): string {
  const [street, postcode, city, region, country] = addressFields.map((field) => textOf(record, field));
  return [street, `${postcode} ${city}`.trim(), region, country].filter(Boolean).join(separator);
}

export function mergedValues<Item extends Mergeable>(kept: Item, duplicate: Item): Partial<Item> {
  const values: Record<string, unknown> = {};
  const leftOver: string[] = [];
  const listOf = (record: object, field: string): string[] => (fieldOf(record, field) as string[] | undefined) ?? [];

  for (const field of lists.filter((list) => list in kept))
    values[field] = [...new Set([...listOf(kept, field), ...listOf(duplicate, field)])];
  for (const field of takenIfMissing)
    if (!fieldOf(kept, field) && fieldOf(duplicate, field)) values[field] = fieldOf(duplicate, field);

  for (const [field, label] of Object.entries(labels)) {
    const [own, other] = [textOf(kept, field), textOf(duplicate, field)];
    const further = `other_${field}s`;
    if (!own && other) values[field] = other;
    if (further in values)
      values[further] = [...new Set([...listOf(values, further), other])].filter(
        (entry) => entry && entry !== (own || other),
      );
    else if (own && other && own !== other) leftOver.push(`${label}: ${other}`);
  }

  // Two addresses are never mixed into a third.
  const [ownParts, otherParts] = [kept, duplicate].map((record) => addressFields.map((field) => textOf(record, field)));
  if (ownParts?.some((part, index) => part && otherParts?.[index] && part !== otherParts[index]))
    leftOver.push(`Address: ${addressOf(duplicate)}`);
  else
    for (const field of addressFields)
      if (!textOf(kept, field) && textOf(duplicate, field)) values[field] = textOf(duplicate, field);

  const otherNotes = kept.notes.includes(duplicate.notes) ? [] : [duplicate.notes];
  const added = [...leftOver, ...otherNotes];
  if (added.length)
    values.notes = [kept.notes, [`From ${duplicate.name}:`, ...added].join("\n")].filter(Boolean).join("\n\n");
  return values as Partial<Item>;
}
