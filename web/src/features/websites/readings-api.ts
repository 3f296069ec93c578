import type { FoundField } from "../../../../db/model/reading-vocabulary";
import { foundFields } from "../../../../db/model/reading-vocabulary";
import { valuesOf } from "../../../../db/model/vocabulary";
import type { Found } from "../../../../db/model/website-readings";

export const readingsPath = "/website-readings";

export function fieldsIn(found: Found): FoundField[] {
  return valuesOf(foundFields).filter((field) => found[field] !== undefined);
}

export function foundText(found: Found, field: FoundField): string {
  return [found[field] ?? []].flat().join("\n");
}
