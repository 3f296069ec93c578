// An activity copies its links when it is made. These also find it by links that its deal or contact got later.
import { sql } from "drizzle-orm";
import type { EntityName } from "../../db/model/entities";
import { id } from "../../db/model/fields";
import { activities as table } from "../../db/schema/activities";
import { entityTables } from "../../db/schema/entity-tables";
import type { Filter } from "../lib/filters";

function relatedFilter(field: string, holders: EntityName[], description: string): Filter {
  const [param, link] = [`any_${field}`, sql.identifier(field)];
  return {
    params: { [param]: id.describe(description) },
    condition: ({ [param]: wanted }) => {
      if (!wanted) return undefined;
      const holding = sql`where ${link} = ${wanted} and deleted_at is null`;
      const indirect = holders.map(
        (holder) => sql`select id from ${table} indexed by ${sql.identifier(`activities_by_${holder}_id_starts_at`)}
          where ${sql.identifier(`${holder}_id`)} in (select id from ${entityTables[holder]} ${holding})
            and ${link} is null and deleted_at is null`,
      );
      const ids = sql.join([sql`select id from ${table} ${holding}`, ...indirect], sql` union all `);
      return { where: sql`${table.id} in (${ids})`, column: table.id, isNarrow: true };
    },
  };
}

export const relatedFilters: Record<string, Filter> = {
  any_company_id: relatedFilter(
    "company_id",
    ["deal", "contact", "client"],
    "Of this company, or of its deals, contacts and clients and of no other company.",
  ),
  any_client_id: relatedFilter("client_id", ["deal"], "Of this client, or of its deals and of no other client."),
};
