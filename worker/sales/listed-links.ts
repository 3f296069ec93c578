// The packages and further contacts that a deal lists by id.
import type { Deal } from "../../db/model/deals";
import { limits } from "../../db/model/limits";
import { contacts } from "../../db/schema/parties";
import { servicePackages as packages } from "../../db/schema/services";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { invalid } from "../lib/problems";

interface Entry {
  name: string;
  deleted_at: string | null;
  price?: number;
  currency?: string;
}

type Field = "package_ids" | "other_contact_ids";
export type Listed = Record<Field, Map<string, Entry>>;

export async function readListed(ctx: Ctx, inputs: readonly Partial<Deal>[]): Promise<Listed> {
  const idsIn = (field: Field): string[] => [...new Set(inputs.flatMap((input) => input[field] ?? []))];
  const [packageIds, contactIds] = [idsIn("package_ids"), idsIn("other_contact_ids")];
  const { id, name, category, deleted_at, price, currency } = packages;
  const [packageRows, contactRows] = await Promise.all([
    packageIds.length
      ? ctx.read(
          ctx.db
            .select({ id, name, category, deleted_at, price, currency })
            .from(packages)
            .where(isAmong(id, packageIds)),
        )
      : [],
    contactIds.length
      ? ctx.read(
          ctx.db
            .select({ id: contacts.id, name: contacts.name, deleted_at: contacts.deleted_at })
            .from(contacts)
            .where(isAmong(contacts.id, contactIds)),
        )
      : [],
  ]);
  return {
    package_ids: new Map(packageRows.map((row) => [row.id, { ...row, name: `${row.category} · ${row.name}` }])),
    other_contact_ids: new Map(contactRows.map((row) => [row.id, row])),
  };
}

/** Adds the names, which history shows. An entry that was listed before may stay, although it has been deleted. */
export function withListedNames<Values extends Partial<Deal>>(
  values: Values,
  before: Deal | null,
  listed: Listed,
): Values {
  const namesIn = (field: Field, plural: string): string[] | undefined =>
    values[field]?.map((id) => {
      const entry = listed[field].get(id);
      if (!entry || (entry.deleted_at && !before?.[field].includes(id)))
        throw invalid({ [field]: `One of these ${plural} does not exist, or was deleted.` });
      return entry.name;
    });
  return {
    ...values,
    package_names: namesIn("package_ids", "packages"),
    other_contact_names: namesIn("other_contact_ids", "contacts"),
  };
}

/** What the packages cost together, if they are priced in one currency. */
export function listPrice(packageIds: readonly string[], listed: Listed): Partial<Deal> {
  const priced = packageIds.flatMap((id) => listed.package_ids.get(id) ?? []);
  const [currency, another] = new Set(priced.map((entry) => entry.currency));
  const value = priced.reduce((sum, { price = 0 }) => sum + price, 0);
  return currency && !another && value <= limits.amount ? { value, currency } : {};
}
