import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReportDelivery, ReportDocument } from "../../../../db/model/report-documents";
import type { reportRoutes } from "../../../../worker/flows/reports/routes";
import { answerOf, clientOf } from "../../data/http";

export const reportsApi = clientOf<typeof reportRoutes>("/reports");
export const reportApi = reportsApi[":id"];

/** A client's changes include those of its posts, tasks and retainers. */
export function useReportDocument(id: string): UseQueryResult<ReportDocument> {
  return useQuery({
    queryKey: [["report", "client", "workspace", "time_entry"], "report document", id],
    queryFn: () => answerOf(reportApi.document.$get({ param: { id } })),
  });
}

export function useReportDelivery(id: string): UseQueryResult<ReportDelivery> {
  return useQuery({
    queryKey: ["report", "delivery", id],
    queryFn: () => answerOf(reportApi.delivery.$get({ param: { id } })),
    // It also follows from the mail settings.
    staleTime: 0,
  });
}
