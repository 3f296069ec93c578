import { useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useParams } from "react-router-dom";
import type { SharedInvoice } from "../../../db/model/invoice-documents";
import { ApiError, apiBase } from "../data/http";
import { SharedInvoiceView } from "../features/invoice-documents/shared-invoice";
import { EmptyState, ErrorState, Spinner } from "../ui/states";

/** Null for a link that is not valid. The reader has no session, so this is a plain request. */
async function fetchShared(url: string): Promise<SharedInvoice | null> {
  const response = await fetch(url).catch(() => {
    throw new ApiError(0, { detail: "Check your connection and try again." });
  });
  if (response.status === 404) return null;
  if (!response.ok) throw new ApiError(response.status, {});
  return response.json();
}

function Content({ url }: { url: string }): ReactNode {
  const { data, error, refetch } = useQuery({ queryKey: ["shared invoice", url], queryFn: () => fetchShared(url) });
  if (data) return <SharedInvoiceView invoice={data} pdfUrl={`${url}/pdf`} />;
  if (data === null)
    return <EmptyState isPage icon={Unlink} title="This link is not valid" text="Ask the sender for a new one." />;
  return error ? <ErrorState isPage title="Failed to load the invoice" error={error} onRetry={refetch} /> : <Spinner />;
}

export function SharedInvoicePage(): ReactElement {
  const { token = "" } = useParams();
  return (
    <main className="h-dvh overflow-y-auto sm:bg-subtle sm:p-8">
      <meta name="robots" content="noindex" />
      <meta name="referrer" content="no-referrer" />
      <Content url={`${apiBase}/shared-invoices/${encodeURIComponent(token)}`} />
    </main>
  );
}
