import Papa from "papaparse";
import { escapeCell, joinEntries } from "../../db/model/csv-cells";
import { entities, fieldOf } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import { toDecimal } from "../../db/model/money";
import { hiddenFields } from "../../db/model/permissions";
import type { Ctx } from "./context";
import type { Query } from "./filters";
import { list } from "./list";
import type { Resource } from "./resource";

// A million rows then take 500 of an invocation's 1,000 calls to D1.
const rowsPerTrip = "2000";
const byteOrderMark = "\ufeff";

/** An amount such as `cost_rate` may have a currency of its own, `cost_currency`. */
function currencyOf(record: object, field: string): string {
  return String(fieldOf(record, field.replace(/[^_]+$/, "currency")) ?? fieldOf(record, "currency"));
}

function cellOf(record: object, field: string, moneyFields: readonly string[]): unknown {
  const value = fieldOf(record, field);
  if (typeof value === "number" && moneyFields.includes(field)) return toDecimal(value, currencyOf(record, field));
  if (typeof value === "string") return escapeCell(value);
  if (value === null || typeof value !== "object") return value;
  const isWords = Array.isArray(value) && value.every((entry) => typeof entry === "string");
  return isWords ? escapeCell(joinEntries(value)) : JSON.stringify(value);
}

function lines(rows: unknown[][]): string {
  return rows.length ? `${Papa.unparse(rows)}\r\n` : "";
}

interface Export {
  name: string;
  fields: string[];
  moneyFields?: readonly string[];
  readPage: (paging: { limit: string; cursor?: string }) => Promise<Page<object>>;
}

/** Every match of a list's query. */
export function exportCsv(ctx: Ctx, resource: Resource, query: Query): Promise<Response> {
  const hidden = hiddenFields(ctx.actor, resource.entity);
  return streamCsv({
    name: entities[resource.entity].path.slice(1),
    fields: Object.keys(resource.selection).filter((field) => !hidden.includes(field)),
    moneyFields: resource.moneyFields,
    readPage: (paging) => list(ctx, resource, { ...query, count: undefined, cursor: undefined, ...paging }),
  });
}

/** A file of all the pages, streamed one by one. */
export async function streamCsv({ name, fields, moneyFields = [], readPage }: Export): Promise<Response> {
  // Read before answering, so that a refusal is still an error and not a broken file.
  let page = await readPage({ limit: rowsPerTrip });

  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(encoder.encode(byteOrderMark + lines([fields]))),
    pull: async (controller) => {
      controller.enqueue(
        encoder.encode(lines(page.items.map((record) => fields.map((field) => cellOf(record, field, moneyFields))))),
      );
      if (page.next_cursor) page = await readPage({ limit: rowsPerTrip, cursor: page.next_cursor });
      else controller.close();
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}.csv"`,
      "Cache-Control": "no-store",
    },
  });
}
