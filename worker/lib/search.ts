import { and, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { fieldOf } from "../../db/model/entities";
import { keysOf, type SearchTerm, searchTextOf } from "../../db/model/search-text";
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

export function containsTerms(searchText: SQLWrapper, terms: SearchTerm[]): SQL {
  return and(...terms.map(({ fragment }) => sql`instr(' ' || ${searchText} || ' ', ${fragment}) > 0`)) ?? sql`false`;
}

/** The rowids of live records that have all the terms, in the order of their words. One may come twice. */
export function rowidsWithTerms({ entity, table }: Resource, terms: SearchTerm[]): SQL {
  const prefix = terms[0]?.keyPrefix ?? "";
  return sql`
    select ${table}.rowid from ${searchWords} cross join ${table}
    where ${searchWords.entity} = ${entity} and ${searchWords.word} >= ${prefix} and ${searchWords.word} < ${`${prefix}\u{10ffff}`}
      and ${containsTerms(searchWords.search_text, terms)}
      and ${table.search_text} = ${searchWords.search_text} and ${table.deleted_at} is null`;
}
