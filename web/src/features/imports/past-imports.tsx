import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { ImportSummary } from "../../../../db/model/import/shapes";
import { importStatuses, importTargets, isUnderWay } from "../../../../db/model/import/vocabulary";
import { useFeed } from "../../data/feeds";
import { FeedPlaceholder, ShowEarlier } from "../../kit/record/feed-parts";
import { counted } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Item, ItemList } from "../../ui/settings";
import { TimeAgo } from "../../ui/time-ago";
import { useImport } from "./imports-api";
import { countsText } from "./parts";
import { guides } from "./targets";
import { UndoButton } from "./undo-button";

function PastImport({ found }: { found: ImportSummary }): ReactNode {
  const navigate = useNavigate();
  const { id, target, status, file_name, user_name, problem_count, progress, created_at } = found;
  const to = `/import?id=${id}`;
  const problems = problem_count > 0 && status !== "undone" && counted(problem_count, "problem");
  const title = (
    <>
      <Link to={to} className="hover:underline">
        {file_name ?? importTargets[target]}
      </Link>
      {status !== "done" && <Tag>{importStatuses[status] + (isUnderWay(found) ? ` ${progress}%` : "")}</Tag>}
    </>
  );
  const facts = [importTargets[target], countsText(found), problems, user_name].filter(Boolean).join(" · ");
  return (
    <Item
      icon={guides[target].icon}
      title={title}
      text={
        <>
          {facts} · <TimeAgo moment={created_at} />
        </>
      }
    >
      <UndoButton of={found} onUndone={() => navigate(to)} />
    </Item>
  );
}

function Followed({ listed }: { listed: ImportSummary }): ReactNode {
  return <PastImport found={useImport(listed.id).data ?? listed} />;
}

export function PastImports(): ReactNode {
  const feed = useFeed<ImportSummary>("workspace", "/imports");
  return (
    feed.data?.length !== 0 && (
      <section aria-label="Past imports" className="flex max-w-5xl flex-col gap-2 p-4">
        <h2 className="font-semibold text-section">Past imports</h2>
        <FeedPlaceholder of={feed} name="past imports" />
        <ItemList>
          {feed.data?.map((it) =>
            isUnderWay(it) ? <Followed key={it.id} listed={it} /> : <PastImport key={it.id} found={it} />,
          )}
        </ItemList>
        <ShowEarlier of={feed} />
      </section>
    )
  );
}
