import { useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useParams } from "react-router-dom";
import { ApiError, apiBase } from "../data/http";
import { EmptyState, ErrorState, Spinner } from "../ui/states";

/** Null for a link that is not valid. The reader has no session, so this is a plain request. */
async function fetchShared<Shared>(url: string): Promise<Shared | null> {
  const response = await fetch(url).catch(() => {
    throw new ApiError(0, { detail: "Check your connection and try again." });
  });
  if (response.status === 404) return null;
  if (!response.ok) throw new ApiError(response.status, {});
  return response.json();
}

interface SharedPageProps<Shared> {
  /** Of the API, before the token. */
  path: string;
  what: string;
  children: (shared: Shared, url: string) => ReactNode;
}

/** The page of a document's private link, whose token is the path's `:token`. */
export function SharedPage<Shared>({ path, what, children }: SharedPageProps<Shared>): ReactElement {
  const url = `${apiBase}${path}/${encodeURIComponent(useParams().token ?? "")}`;
  const { data, error, refetch } = useQuery({ queryKey: ["shared", url], queryFn: () => fetchShared<Shared>(url) });
  const content = (): ReactNode => {
    if (data) return children(data, url);
    if (data === null)
      return <EmptyState isPage icon={Unlink} title="This link is not valid" text="Ask the sender for a new one." />;
    return error ? (
      <ErrorState isPage title={`Failed to load the ${what}`} error={error} onRetry={refetch} />
    ) : (
      <Spinner />
    );
  };
  return (
    <main className="h-dvh overflow-y-auto sm:bg-subtle sm:p-8">
      <meta name="robots" content="noindex" />
      <meta name="referrer" content="no-referrer" />
      {content()}
    </main>
  );
}
