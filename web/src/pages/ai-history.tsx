import { History, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AiRequestSummary } from "../../../db/model/ai-requests";
import { useFeed } from "../data/feeds";
import { requestsPath } from "../features/ai/ai-api";
import { requestFilters } from "../features/ai/request-filters";
import { RequestList } from "../features/ai/request-list";
import { MoreLoader } from "../kit/collection/parts";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { Page, PageBody } from "../kit/page";
import { FeedPlaceholder } from "../kit/record/feed-parts";
import { Button, buttonClass } from "../ui/button";
import { EmptyState } from "../ui/states";

export function AiHistoryPage(): ReactElement {
  const view = useCollection(requestFilters);
  const requests = useFeed<AiRequestSummary>("client", requestsPath, { ...view.params, limit: "50" });
  const empty = view.isNarrowed ? (
    <EmptyState icon={SearchX} title="No requests match" text="Try other words, or fewer filters.">
      <Button onPress={view.clearFilters}>Clear filters</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={History}
      title="No request yet"
      text="Each use of an AI tool is kept here, with its prompt and result."
    >
      <Link to="/ai" className={`${buttonClass()} px-2.5`}>
        Open the tools
      </Link>
    </EmptyState>
  );
  return (
    <Page title="AI Request History" parent={{ label: "AI Tools", to: "/ai" }}>
      <ViewBar of={view} list={{ path: requestsPath, plural: "requests" }} />
      <PageBody>
        <FeedPlaceholder of={requests} name="requests" />
        {requests.data && (requests.data.length ? <RequestList requests={requests.data} /> : empty)}
        {requests.hasMore && <MoreLoader loadedCount={requests.data?.length ?? 0} onSeen={requests.loadMore} />}
      </PageBody>
    </Page>
  );
}
