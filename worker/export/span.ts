import { invalid, type Problem } from "../lib/problems";

/** A part of the download, between two places. Each begins where the last one ends, so nothing is doubled. */
export interface Span {
  after?: string;
  through?: string;
}

export function tooMuch(): Problem {
  return invalid({ through: "This is too much for one file. GET /export lists the parts to ask for." });
}
