import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { AiRequestSummary } from "../../../db/model/ai-requests";
import { aiTools } from "../../../db/model/ai-vocabulary";
import { valuesOf } from "../../../db/model/vocabulary";
import { useFeed } from "../data/feeds";
import { requestsPath, useAiStatus } from "../features/ai/ai-api";
import { ProviderNote } from "../features/ai/provider-note";
import { RequestList } from "../features/ai/request-list";
import { tools } from "../features/ai/tools";
import { Page, PageBody } from "../kit/page";
import { FeedPlaceholder } from "../kit/record/feed-parts";
import { buttonClass } from "../ui/button";

export function AiPage(): ReactElement {
  const status = useAiStatus().data;
  const recent = useFeed<AiRequestSummary>("client", requestsPath, { limit: "10" });
  return (
    <Page title="AI Tools">
      <PageBody>
        <div className="overflow-hidden border-b">
          <ul aria-label="Tools" className="-mr-px -mb-px grid sm:grid-cols-2 xl:grid-cols-5">
            {valuesOf(aiTools).map((tool) => {
              const { path, icon: Icon, text } = tools[tool];
              return (
                <li key={tool} className="flex border-r border-b">
                  <Link to={path} className="flex grow flex-col gap-1 p-4 hover:bg-subtle">
                    <span className="flex items-center gap-2 font-semibold text-section">
                      <Icon className="text-accent" />
                      {aiTools[tool]}
                    </span>
                    <span className="text-muted">{text}</span>
                  </Link>
                </li>
              );
            })}
          </ul>
        </div>
        <div className="min-h-10 border-b px-4 py-2.5">{status && <ProviderNote status={status} />}</div>
        <section aria-label="Recent requests">
          <header className="flex items-center justify-between border-b py-1.5 pr-3 pl-4">
            <h2 className="font-semibold">Recent requests</h2>
            <Link to="/ai/history" className={`${buttonClass("quiet")} px-2.5`}>
              Open history
            </Link>
          </header>
          <FeedPlaceholder of={recent} name="requests" />
          {recent.data?.length === 0 && (
            <p className="px-4 py-10 text-center text-muted">No request yet. Begin with a client's brand guidelines.</p>
          )}
          {recent.data && recent.data.length > 0 && <RequestList requests={recent.data} />}
        </section>
      </PageBody>
    </Page>
  );
}
