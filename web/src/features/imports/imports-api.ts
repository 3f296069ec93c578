import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { entityNames } from "../../../../db/model/entities";
import type { Import, ImportAnswer, ImportRefusal } from "../../../../db/model/import/shapes";
import { type ImportTarget, isUnderWay } from "../../../../db/model/import/vocabulary";
import { queryClient, refresh } from "../../data/cache";
import { ApiError, apiBase, apiFetch, get, request, withParams } from "../../data/http";

/** What a person can settle about a file. */
export interface Choices {
  /** The columns that they have changed, by index. */
  mapping: Record<number, string>;
  date_order?: string;
  decimal_mark?: string;
}

interface Upload extends Choices {
  file: File;
  target: ImportTarget;
  project_id?: string;
}

/** A file that was read as far as its columns, and cannot go on as it is. */
export type Refusal = ImportRefusal & { code: string; detail: string };

const previewRows = 50;
const pollMs = 1000;

async function send({ file, mapping, ...params }: Upload, more = {}, signal?: AbortSignal): Promise<ImportAnswer> {
  const query = { ...params, mapping: Object.keys(mapping).length ? JSON.stringify(mapping) : undefined, ...more };
  return (await apiFetch(apiBase + withParams("/imports", query), { method: "POST", body: file, signal })).json();
}

export function usePreview(upload: Upload): UseQueryResult<ImportAnswer | Refusal> {
  const { file, ...choices } = upload;
  return useQuery({
    queryKey: ["import-preview", file.name, file.size, file.lastModified, choices],
    queryFn: ({ signal }) =>
      send(upload, { dry_run: "true", preview_rows: String(previewRows) }, signal).catch((error: unknown) => {
        if (error instanceof ApiError && "columns" in error.problem) return error.problem as object as Refusal;
        throw error;
      }),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

function keep(answer: Import): Import {
  queryClient.setQueryData(["workspace", "import", answer.id], answer);
  refresh(...entityNames);
  return answer;
}

export async function startImport(upload: Upload): Promise<Import> {
  return keep(await send(upload, { file_name: upload.file.name.slice(0, 200).toWellFormed() }));
}

export async function undoImport(id: string): Promise<Import> {
  return keep(await request("POST", `/imports/${id}/undo`));
}

/** Asking is also what drives a large import on between two ticks of the cron. */
export function useImport(id: string): UseQueryResult<Import> {
  return useQuery({
    queryKey: ["workspace", "import", id],
    queryFn: ({ signal }) => get<Import>(`/imports/${id}`, {}, signal),
    refetchInterval: ({ state: { data } }) => (data && isUnderWay(data) ? pollMs : false),
    refetchIntervalInBackground: true,
  });
}
