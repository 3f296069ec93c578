import { NIL, v5 } from "uuid";

const digestLength = 36;

/** Stands for a text of any length in a key, since a file's keys are all in memory at once. */
export function brief(text: string): string {
  return text.length < digestLength ? text : v5(new TextEncoder().encode(text), NIL);
}
