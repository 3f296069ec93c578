import fc from "fast-check";
import { entities } from "../../../db/model/entities";
import { paramsOf } from "../../../db/model/figure-links";

export const today = "2027-01-15";

/** The same values on every run. */
export const seeded = (shape, count) => fc.sample(fc.noBias(fc.record(shape)), { seed: 2027, numRuns: count });

export const sum = (rows, field) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);

export const isIn = (day, { from, to }) => from <= day && day <= to;

export const figures = (person, name, params = {}) => person.get(`/figures/${name}?${new URLSearchParams(params)}`);

/** The records that a figure's link opens. */
export const listed = (person, behind) =>
  person.all(`${entities[behind.entity].path}?${new URLSearchParams(paramsOf(behind))}`);

export const idsOf = (records) => [...new Set(records.map(({ id }) => id))].sort();

/** What the list of a figure's records shows as their sum. */
export async function sumOfShares(person, behind, more = {}) {
  return sum((await figures(person, `${behind.entity}-shares`, { ...paramsOf(behind), ...more })).items, "amount");
}
