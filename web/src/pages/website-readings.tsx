import { Download, Globe } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { WebsiteReading } from "../../../db/model/website-readings";
import { download } from "../data/download";
import { useFeed } from "../data/feeds";
import { ReadingHeadings, ReadingRow } from "../features/websites/reading-row";
import { ReadingTotals } from "../features/websites/reading-totals";
import { readingsPath } from "../features/websites/readings-api";
import { MoreLoader } from "../kit/collection/parts";
import { Page, PageBody } from "../kit/page";
import { FeedPlaceholder } from "../kit/record/feed-parts";
import { useParamTabs } from "../kit/view-tabs";
import { buttonClass, IconButton } from "../ui/button";
import { EmptyState } from "../ui/states";

const choices = {
  all: { label: "All" },
  read: { label: "Read" },
  refused: { label: "Refused" },
  failed: { label: "Failed" },
};

export function WebsiteReadingsPage(): ReactElement {
  const { chosen, tabs } = useParamTabs({ param: "outcome", label: "Outcome", choices, first: "all" });
  const outcome = chosen === "all" ? undefined : chosen;
  const readings = useFeed<WebsiteReading>("company", readingsPath, { outcome, limit: "50" });
  const exportAll = (): Promise<void> => download(readingsPath, { outcome, format: "csv" }, "website-readings.csv");
  return (
    <Page title="Scraping Analytics">
      <PageBody>
        <ReadingTotals />
        <div className="flex items-center justify-between gap-2 border-b px-3 py-1.5">
          {tabs}
          <IconButton label="Export as CSV" icon={Download} onPress={exportAll} />
        </div>
        <FeedPlaceholder of={readings} name="runs" />
        {readings.data?.length === 0 && (
          <EmptyState
            icon={Globe}
            title={outcome ? "No run ended this way" : "No website has been read yet"}
            text="Open a company and choose “Fill in from website”. Each run shows here, with what it found."
          >
            <Link to="/business-development/companies" className={`${buttonClass()} px-2.5`}>
              Open companies
            </Link>
          </EmptyState>
        )}
        {Boolean(readings.data?.length) && <ReadingHeadings />}
        <ol aria-label="Runs">
          {readings.data?.map((reading) => (
            <ReadingRow key={reading.id} reading={reading} />
          ))}
        </ol>
        {readings.hasMore && <MoreLoader loadedCount={readings.data?.length ?? 0} onSeen={readings.loadMore} />}
      </PageBody>
    </Page>
  );
}
