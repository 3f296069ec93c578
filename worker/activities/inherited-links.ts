import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Activity } from "../../db/model/activities";
import { type EntityName, entities, fieldOf, nameFieldOf } from "../../db/model/entities";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import type { Ctx } from "../lib/context";
import { computed, isAmong } from "../lib/database";

/** What each link brings along, the weakest first. */
const passedOn = { contact: ["company_id"], deal: ["company_id", "contact_id", "client_id"] } as const;
const sources = ["contact", "deal"] as const;

type Links = Partial<Activity>;

function liveLink(to: EntityName, field: string, id: SQLWrapper): SQL {
  return sql`coalesce((select json_object(${field}, linked.id, ${nameFieldOf(field)}, linked.name)
    from ${entityTables[to]} as linked where linked.id = ${id} and linked.deleted_at is null), '{}')`;
}

async function readLinksOf(ctx: Ctx, source: keyof typeof passedOn, ids: string[]): Promise<[string, Links[]][]> {
  if (!ids.length) return [];
  const table = entityTables[source];
  const links = Object.entries(entities[source].links)
    .filter(([field]) => passedOn[source].some((passed) => passed === field))
    .map(([field, { to }]) => sql`json(${liveLink(to, field, columnOf(table, field))})`);
  const rows = await ctx.read(
    ctx.db
      .select({ id: table.id, links: computed<string>("links", sql`json_array(${sql.join(links, sql`, `)})`) })
      .from(table)
      .where(isAmong(table.id, ids)),
  );
  return rows.map(({ id, links }) => [String(id), JSON.parse(links)]);
}

/** Reads the deals and contacts that the inputs name. Gives, for an input, the links that it leaves to them. */
export async function readInheritedLinks(ctx: Ctx, inputs: readonly Links[]): Promise<(input: Links) => Links> {
  const found = await Promise.all(
    sources.map((source) =>
      readLinksOf(
        ctx,
        source,
        inputs.flatMap((input) => input[`${source}_id`] ?? []),
      ),
    ),
  );
  const linksById = new Map(found.flat());
  return (input) => {
    const offered = sources.flatMap((source) => linksById.get(input[`${source}_id`] ?? "") ?? []);
    const open = offered.filter((link) => Object.keys(link).every((field) => fieldOf(input, field) === undefined));
    return Object.assign({}, ...open);
  };
}
