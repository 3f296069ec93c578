import { and, type Placeholder, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type EntityName, fieldOf } from "../../db/model/entities";
import { keysOf, type SearchTerm, searchTextOf } from "../../db/model/search-text";
import { inAnyProject } from "../../db/schema/columns";
import { entityTables } from "../../db/schema/entity-tables";
import { searchWords } from "../../db/schema/everywhere";
import type { BaseCtx } from "./context";
import { jsonChunks, type Statement } from "./database";
import type { Resource } from "./resource";

export function searchTextOfRecord(resource: Resource, record: object): string {
  return searchTextOf(resource.searchFields.map((field) => fieldOf(record, field) ?? "").join(" "));
}

/** Words are only ever added: those of a text that no record has any more simply lead nowhere. */
export function addSearchWords(ctx: BaseCtx, resource: Resource, searchTexts: string[]): Statement[] {
  const entries = [...new Set(searchTexts)].map((text) => [text, keysOf(text)]);
  return jsonChunks(entries).map((chunk) =>
    ctx.db
      .insert(searchWords)
      .select(
        sql`select ${resource.entity}, word.value, entry.value ->> 0
            from json_each(${chunk}) as entry, json_each(entry.value, '$[1]') as word where true`,
      )
      .onConflictDoNothing(),
  );
}

/** A query's terms as SQL takes them. */
export interface Terms {
  fragments: (string | Placeholder)[];
  /** A JSON array. */
  prefixes: string | Placeholder;
}

export function boundTerms(terms: SearchTerm[]): Terms {
  return {
    fragments: terms.map(({ fragment }) => fragment),
    prefixes: JSON.stringify(terms.map(({ keyPrefix }) => keyPrefix)),
  };
}

export function containsTerms(searchText: SQLWrapper, { fragments }: Terms): SQL {
  return and(...fragments.map((fragment) => sql`instr(' ' || ${searchText} || ' ', ${fragment}) > 0`)) ?? sql`false`;
}

/** A word with this many texts counts as common. Counting further would cost more than it tells. */
export const commonWordTexts = 100;

function startsWith(entity: EntityName, prefix: SQL): SQL {
  return sql`${searchWords.entity} = ${entity} and ${searchWords.word} >= ${prefix} and ${searchWords.word} < ${prefix} || char(1114111)`;
}

/**
 * One row: the `prefix` of the term that the fewest texts have, and the capped number of those `texts`.
 * Those that lack another term add a thousandth each, so of two common words the shorter walk wins.
 */
export function rarestTerm(entity: EntityName, terms: Terms): SQL {
  return sql`
    select term.value as prefix,
      (select count(*) + total(misses) / 1000 from (select not (${containsTerms(searchWords.search_text, terms)}) as misses from ${searchWords} where ${startsWith(entity, sql`term.value`)} limit ${sql.raw(String(commonWordTexts))})) as texts
    from json_each(${terms.prefixes}) as term order by texts, term.key limit 1`;
}

/** The end of a SELECT over the texts that have all the terms, in the order of their words, each joined to the entity's table. */
export function fromTextsWithTerms(entity: EntityName, terms: Terms): SQL {
  const lead =
    terms.fragments.length > 1
      ? rarestTerm(entity, terms)
      : sql`select coalesce(${terms.prefixes} ->> 0, '') as prefix`;
  return sql`from (${lead}) as lead cross join ${searchWords} cross join ${entityTables[entity]}
    where ${startsWith(entity, sql`lead.prefix`)} and ${containsTerms(searchWords.search_text, terms)}`;
}

/** The rowids of live records that have all the terms, in the order of their words. One may come twice. */
export function rowidsWithTerms({ entity, table }: Resource, terms: Terms): SQL {
  return sql`select ${table}.rowid ${fromTextsWithTerms(entity, terms)}
    and ${table.search_text} = ${searchWords.search_text} and ${table.deleted_at} is null and ${inAnyProject(table)}`;
}
