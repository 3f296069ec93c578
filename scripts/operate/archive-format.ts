// Every later version must read what this one writes. docs/backup.md describes the format.
import type { Readable } from "node:stream";
import { z } from "zod";
import type { Cell } from "./sqlite.ts";

export const formatName = "revel-backup";
export const formatVersion = 1;

export const entryNames = {
  manifest: "manifest.json",
  key: "secret-key",
  tables: "tables/",
  objects: "objects/",
  objectList: "objects.json",
} as const;

/** What no version may change, so that each can tell a backup that it is too old for. */
export const Signature = z.object({ format: z.literal(formatName), version: z.int() });

export const Manifest = Signature.extend({
  created_at: z.string(),
  migrations: z.array(z.string()).min(1),
  tables: z.record(z.string(), z.object({ columns: z.array(z.string()), rows: z.int() })),
});
export type Manifest = z.infer<typeof Manifest>;

export const StoredObject = z.object({ key: z.string(), size: z.int(), content_type: z.string().nullable() });
export type StoredObject = z.infer<typeof StoredObject>;

export interface OpenObject extends StoredObject {
  body: Readable;
}

export interface Summary {
  created_at: string;
  rows: number;
  files: number;
}

export function summaryOf({ created_at, tables }: Manifest, objects: StoredObject[]): Summary {
  return { created_at, rows: Object.values(tables).reduce((sum, { rows }) => sum + rows, 0), files: objects.length };
}

export function rowLine(row: Cell[]): string {
  const cells = row.map((cell) => (cell instanceof Uint8Array ? { hex: Buffer.from(cell).toString("hex") } : cell));
  return `${JSON.stringify(cells)}\n`;
}

export function rowOfLine(line: string): Cell[] {
  const cells: (null | number | string | { hex: string })[] = JSON.parse(line);
  return cells.map((cell) => (cell !== null && typeof cell === "object" ? Buffer.from(cell.hex, "hex") : cell));
}
