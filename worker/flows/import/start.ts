// From an uploaded file to a preview, or to an import that is under way.
import type { Row } from "../../../db/model/import/fields";
import { type OpenQuestion, type ReadFile, readFile } from "../../../db/model/import/read-file";
import type { ImportAnswer, ImportQuery, PreviewRow } from "../../../db/model/import/shapes";
import { tooLarge } from "../../../db/model/import/sheet";
import { importLimits } from "../../../db/model/import/vocabulary";
import { may } from "../../../db/model/permissions";
import { imports } from "../../../db/schema/imports";
import { answering } from "../../lib/changes";
import { commit } from "../../lib/commit";
import { type SignedInCtx, today } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { readLinkTargets, resolveLinks } from "../../lib/links";
import { forbidden, invalid } from "../../lib/problems";
import { defaultsOf, insertRows } from "../../lib/rows";
import { Book, type Pretended } from "./book";
import { type ImportRow, withProgress } from "./imports";
import { stepJob } from "./job";
import { letOthersIn, portionsOf, storePortions } from "./portions";
import { emptyTally, enterRows } from "./step";
import { targets } from "./targets";

async function bytesOf({ headers, body }: Request): Promise<Uint8Array> {
  const refusal = tooLarge(`${importLimits.bytes / 1024 ** 2} MB`);
  const stated = Number(headers.get("Content-Length") ?? Number.NaN);
  if (stated > importLimits.bytes) throw refusal;
  const bytes = new Uint8Array(stated >= 0 ? stated : importLimits.bytes);
  let length = 0;
  for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
    if (length + piece.length > bytes.length) throw refusal;
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes.subarray(0, length);
}

export async function readUpload(
  ctx: SignedInCtx,
  query: ImportQuery,
  request: Request,
): Promise<ReadFile | OpenQuestion> {
  const { form, needs } = targets[query.target];
  if (!may(ctx.actor, needs)) throw forbidden();
  const place = { project_id: query.project_id };
  if (place.project_id && query.target !== "tasks") throw invalid({ project_id: "Only tasks go to a project." });
  resolveLinks("task", place, await readLinkTargets(ctx, "task", [place]));
  const { time_zone: timeZone, currency } = ctx.workspace;
  return readFile(form, await bytesOf(request), {
    ...query,
    timeZone,
    currency,
    thisYear: Number(today(ctx).slice(0, 4)),
  });
}

function newImport(ctx: SignedInCtx, { target, file_name, project_id }: ImportQuery, file: ReadFile): ImportRow {
  return {
    ...(defaultsOf(imports) as ImportRow),
    id: newId(),
    user_id: ctx.actor.id,
    user_name: ctx.actor.name,
    target,
    file_name: file_name ?? null,
    project_id: project_id ?? null,
    is_own_export: file.isOwnExport,
    in_background: file.rowCount > importLimits.rowsAtOnce,
    row_count: file.rowCount,
    status: "running",
    created_at: ctx.now,
  };
}

/** Goes through every step of the import, and commits none. */
export async function previewImport(ctx: SignedInCtx, query: ImportQuery, file: ReadFile): Promise<ImportAnswer> {
  const [draft, target, tally] = [newImport(ctx, query, file), targets[query.target], emptyTally()];
  const [rows, pretended]: [PreviewRow[], Pretended] = [[], new Map()];
  const show = (row: PreviewRow): void => void rows.push(row);
  const shown = query.preview_rows ?? importLimits.rowsAtOnce;
  for (const portion of portionsOf(target, file, draft)) {
    const book = new Book(ctx, draft, pretended);
    await enterRows(book, target, JSON.parse(portion) as Row[], tally, rows.length < shown ? show : undefined);
    // Only rows that need arranging refer to each other.
    book.pretend(target.arrange !== undefined);
    await letOthersIn();
  }
  return { ...withProgress({ ...draft, ...tally, status: "previewed" }), ...file.layout, rows: rows.slice(0, shown) };
}

export async function startImport(ctx: SignedInCtx, query: ImportQuery, file: ReadFile): Promise<ImportRow> {
  const draft = newImport(ctx, query, file);
  const portion_count = await storePortions(ctx, draft.id, portionsOf(targets[query.target], file, draft));
  const row = { ...draft, portion_count, free_at: ctx.now };
  return commit(ctx, () => answering(row, { statements: insertRows(ctx, imports, [row]), jobs: [stepJob(row.id, 0)] }));
}
