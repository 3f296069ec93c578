import fc from "fast-check";

/** Checks a property this many times, with the same values in every run. */
export const checker =
  (numRuns) =>
  (...parts) =>
    fc.assert(fc.property(...parts), { seed: 2027, numRuns });
