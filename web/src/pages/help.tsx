import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { Link, useParams } from "react-router-dom";
import { Contents, Results, Topic } from "../features/help/help-views";
import { guidePages } from "../features/help/pages";
import { Page, PageBody } from "../kit/page";
import { SearchInput } from "../kit/search-input";
import { useUrlParams } from "../kit/url-state";
import { EmptyState } from "../ui/states";

const missing = (
  <EmptyState icon={SearchX} title="The guide has no such page">
    <Link to="/help" className="link">
      Show all topics
    </Link>
  </EmptyState>
);

export function HelpPage(): ReactElement {
  const { topic } = useParams();
  const [url, setUrl] = useUrlParams();
  const query = url.get("q") ?? "";
  const page = guidePages.find(({ slug }) => slug === topic);
  const content = page ? <Topic page={page} /> : topic ? missing : <Contents />;
  return (
    <Page
      title={(!query && page?.title) || "Help"}
      parent={page && !query ? { label: "Help", to: "/help" } : undefined}
      actions={
        <SearchInput
          label="Search the guide"
          className="w-72 shrink-0 max-md:w-36"
          value={query}
          onChange={(q) => setUrl({ q: q || undefined }, { replace: Boolean(query) })}
        />
      }
    >
      {/* Each topic and search begins at its top. */}
      <PageBody key={query || topic}>{query ? <Results query={query} /> : content}</PageBody>
    </Page>
  );
}
