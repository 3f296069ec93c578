import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Delivery } from "../../../../db/model/invoice-documents";
import type { documentRoutes } from "../../../../worker/flows/invoice-documents/routes";
import { answerOf, clientOf } from "../../data/http";

export const invoicesApi = clientOf<typeof documentRoutes>("/invoices");
export const documentsApi = invoicesApi[":id"];

export function useDelivery(id: string): UseQueryResult<Delivery> {
  return useQuery({
    queryKey: ["invoice", "delivery", id],
    queryFn: () => answerOf(documentsApi.delivery.$get({ param: { id } })),
    // It also follows from the client and from the settings.
    staleTime: 0,
    // No signal tells of a mail that has gone out.
    refetchInterval: ({ state }) => {
      const queued = state.data?.mails.filter(({ status }) => status === "queued") ?? [];
      return queued.length > 0 && (queued.every(({ error }) => error) ? 15_000 : 1500);
    },
  });
}
