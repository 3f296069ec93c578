import { z } from "zod";

export const ExportPart = z
  .object({
    kind: z.enum(["records", "files"]),
    file_name: z.string(),
    path: z.string().describe("Below /api/v1. It answers with a ZIP file."),
    bytes: z.int().nullable().describe("Of a part of files: about how large it is."),
  })
  .meta({ id: "ExportPart" });
export type ExportPart = z.infer<typeof ExportPart>;
