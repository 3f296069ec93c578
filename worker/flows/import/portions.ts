// The rows of an import, cut into what one step writes. They wait in R2.
import type { Row } from "../../../db/model/import/fields";
import type { ReadFile } from "../../../db/model/import/read-file";
import { FileError } from "../../../db/model/import/sheet";
import type { BaseCtx } from "../../lib/context";
import type { ImportSettings } from "./book";
import type { Target } from "./target";

const portionLength = 400_000;
// Within an invocation's 1,000 calls, and what one call can delete.
const maxPortions = 900;
const putsAtOnce = 4;

/** Each as the JSON of its rows. */
export function* portionsOf(target: Target, file: ReadFile, settings: ImportSettings): Generator<string> {
  let [rows, length, count]: [string[], number, number] = [[], 0, 0];
  for (const row of target.arrange?.(file.rows, settings) ?? file.rows()) {
    const json = JSON.stringify(row);
    rows.push(json);
    length += json.length;
    if (rows.length < target.rowsPerStep && length < portionLength) continue;
    if (++count >= maxPortions)
      throw new FileError("too_large", "The notes of this file are too long in all. Split it, or leave out columns.");
    yield `[${rows}]`;
    [rows, length] = [[], 0];
  }
  if (rows.length || !count) yield `[${rows}]`;
}

/** A local D1 or R2 answers without a pause, so other requests would wait for the whole file. */
export function letOthersIn(): Promise<void> {
  return scheduler.wait(1);
}

function keyOf(id: string, index: number): string {
  return `imports/${id}/${index}`;
}

export async function dropPortions(ctx: BaseCtx, id: string, count: number): Promise<void> {
  if (count) await ctx.env.FILES.delete(Array.from({ length: count }, (_, index) => keyOf(id, index)));
}

/** Gives their number. */
export async function storePortions(ctx: BaseCtx, id: string, portions: Iterable<string>): Promise<number> {
  const puts: Promise<unknown>[] = [];
  let count = 0;
  try {
    for (const portion of portions) {
      puts.push(ctx.env.FILES.put(keyOf(id, count++), portion));
      if (puts.length === putsAtOnce) await Promise.all(puts.splice(0)).then(letOthersIn);
    }
    await Promise.all(puts);
    return count;
  } catch (error) {
    await Promise.allSettled(puts);
    await dropPortions(ctx, id, count);
    throw error;
  }
}

export async function readPortion(ctx: BaseCtx, id: string, index: number): Promise<Row[]> {
  const stored = await ctx.env.FILES.get(keyOf(id, index));
  if (!stored) throw new Error("A portion of an import is missing from the bucket.");
  return stored.json();
}
