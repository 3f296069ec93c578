// The packages and further contacts that a deal lists by id.
import { or, sql } from "drizzle-orm";
import type { Deal } from "../../db/model/deals";
import { limits } from "../../db/model/limits";
import { deals } from "../../db/schema/deals";
import { contacts } from "../../db/schema/parties";
import { servicePackages as packages } from "../../db/schema/services";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { invalid } from "../lib/problems";

interface Entry {
  name: string;
  deleted_at: string | null;
}

interface PackageEntry extends Entry {
  id: string;
  price: number;
  currency: string;
  billing: string;
}

type Field = "package_ids" | "other_contact_ids";
export interface Listed {
  package_ids: Map<string, PackageEntry>;
  other_contact_ids: Map<string, Entry>;
}

/** An input that changes the packages of a stored deal also brings those that it has now. */
export async function readListed(ctx: Ctx, inputs: readonly Partial<Deal>[]): Promise<Listed> {
  const idsIn = (field: Field): string[] => [...new Set(inputs.flatMap((input) => input[field] ?? []))];
  const [packageIds, contactIds] = [idsIn("package_ids"), idsIn("other_contact_ids")];
  const { id, name, category, deleted_at, price, currency, billing } = packages;
  const dealIds = inputs.flatMap((input) => (input.package_ids && input.id) ?? []);
  const proposed = sql`select listed.value from ${deals} as deal, json_each(deal.package_ids) as listed
    where ${isAmong(sql`deal.id`, dealIds)}`;
  const [packageRows, contactRows] = await Promise.all([
    packageIds.length || dealIds.length
      ? ctx.read(
          ctx.db
            .select({ id, name, category, deleted_at, price, currency, billing })
            .from(packages)
            .where(or(isAmong(id, packageIds), sql`${id} in (${proposed})`)),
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

/** By package, in place of its own. */
type Prices = Readonly<Record<string, number>>;

/** What the packages cost together, if they are priced in one currency. */
export function listPrice(packageIds: readonly string[], listed: Listed, prices: Prices = {}): Partial<Deal> {
  const priced = packageIds.flatMap((id) => listed.package_ids.get(id) ?? []);
  const [currency, another] = new Set(priced.map((entry) => entry.currency));
  const value = priced.reduce((sum, { id, price }) => sum + (prices[id] ?? price), 0);
  return currency && !another && value <= limits.amount ? { value, currency } : {};
}

/** The value follows the packages until someone sets one of their own. */
export function followingValue(
  deal: Deal,
  packageIds: readonly string[],
  listed: Listed,
  prices?: Prices,
): Partial<Deal> {
  const { value, currency } = listPrice(deal.package_ids, listed);
  const follows = deal.value === null || (deal.value === value && deal.currency === currency);
  return follows ? { value: null, ...listPrice(packageIds, listed, prices) } : {};
}
