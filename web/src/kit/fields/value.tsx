import type { ReactNode } from "react";
import type { Field, RecordKind } from "./field";

interface ValueProps {
  field: Field;
  record: object;
  /** Shown when the field has no value. */
  empty?: ReactNode;
}

export function FieldValue({ field, record, empty = null }: ValueProps): ReactNode {
  const text = field.toText(record);
  if (!text) return empty;
  if (field.Display) return <field.Display record={record} />;
  return <span className={field.isLong ? "min-w-0 whitespace-pre-wrap break-words" : "truncate"}>{text}</span>;
}

/** One field of a record, by its name. */
export function ValueOf({ kind, name, record }: { kind: RecordKind; name: string; record: object }): ReactNode {
  const field = kind.fields.find((candidate) => candidate.name === name);
  return field && <FieldValue field={field} record={record} />;
}
