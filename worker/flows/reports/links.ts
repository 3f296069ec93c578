// The private link, by which a client opens one sent report without an account.
import { and, eq, isNull } from "drizzle-orm";
import type { ReportDocument } from "../../../db/model/report-documents";
import { files } from "../../../db/schema/collaboration";
import { reportLinks } from "../../../db/schema/reports";
import { serveFile, thumbnailOf } from "../../collaboration/serve-file";
import type { BaseCtx } from "../../lib/context";
import { documentLinks, linkNotValid } from "../../lib/document-links";
import { notFound, Problem } from "../../lib/problems";
import { readDocument } from "./content";

export const links = documentLinks("report", reportLinks, reportLinks.report_id);

export async function openReport(base: BaseCtx, token: string): Promise<ReportDocument> {
  const { ctx, id } = await links.open(base, token);
  return readDocument(ctx, id).catch((error: unknown) => {
    throw error instanceof Problem && error.status === 404 ? linkNotValid() : error;
  });
}

export async function servePicture(ctx: BaseCtx, token: string, fileId: string, request: Request): Promise<Response> {
  const [{ posts }, [file]] = await Promise.all([
    openReport(ctx, token),
    ctx.read(
      ctx.db
        .select()
        .from(files)
        .where(and(eq(files.id, fileId), isNull(files.deleted_at))),
    ),
  ]);
  if (!file || !posts.some(({ picture }) => picture?.file_id === fileId)) throw notFound("file");
  // The name that it was uploaded under is the team's own.
  return serveFile(ctx, { ...thumbnailOf(file), name: "picture" }, request, false);
}
