// For the fields that no header names outright, what the values say.
import { spelledDay } from "./dates";
import type { Field, Form } from "./fields";
import { type Candidate, partialCandidatesFor } from "./headers";
import { currencyOf, spelledNumber } from "./numbers";
import type { SurveyedColumn } from "./survey";

type Test = (sample: string) => boolean;

const isEmail: Test = (sample) => /^\S+@\S+\.\S+$/.test(sample);
const isNumber: Test = (sample) => Object.keys(spelledNumber(sample).readings).length > 0;
const isCurrency: Test = (sample) => currencyOf(sample, "") !== undefined;

/** By kind of field. Other kinds take any text, so their values confirm nothing. */
const confirming: Record<string, Test> = {
  email: isEmail,
  phone: (sample) => /^[+(\d][\d\s()./-]{5,}/.test(sample),
  currency: isCurrency,
  money: isNumber,
  percent: isNumber,
  duration: isNumber,
  day: (sample) => Object.values(spelledDay(sample, { timeZone: "UTC", latestYear: 2099 })).some(Boolean),
};

/** Values that can hardly be anything else, whatever their header. Addresses that repeat are rather colleagues'. */
function isTelling({ kind }: Field, { samples, hasRepeats }: SurveyedColumn): boolean {
  if (kind === "currency") return samples.every((sample) => /^([A-Z]{3}|\p{Sc})$/u.test(sample) && isCurrency(sample));
  if (kind === "phone") return samples.every((sample) => /^\+\d[\d ()-]{7,}$/.test(sample));
  return kind === "email" && !hasRepeats && samples.every(isEmail);
}

const byValuesAlone = 100_000;

export function secondGuesses(form: Form, column: SurveyedColumn): Candidate[] {
  const { header, samples } = column;
  if (!samples.length) return [];
  const confirmed = partialCandidatesFor(form, header).filter(({ field }) => {
    const test = confirming[form.fields[field]?.kind ?? ""];
    return test && 2 * samples.filter(test).length > samples.length;
  });
  const told = Object.entries(form.fields).filter(([, field]) => isTelling(field, column));
  return [...confirmed, ...told.map(([field]) => ({ field, rank: byValuesAlone }))];
}

export function holdsNames({ samples }: SurveyedColumn): boolean {
  return samples.length > 0 && samples.every((sample) => /^\p{L}[^@\d]+$/u.test(sample));
}
