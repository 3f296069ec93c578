import { SquareKanban } from "lucide-react";
import type { ReactElement } from "react";
import type { Post } from "../../../db/model/posts";
import { postFormats } from "../../../db/model/vocabulary";
import { FillAction, FillButton } from "../features/content-plans/plan-views";
import { ChannelMarks } from "../features/posts/channel-mark";
import { postKind } from "../features/posts/post-fields";
import { publishTimeText } from "../features/posts/publish-time";
import { Board } from "../kit/board/board";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { Page } from "../kit/page";
import { useUrlParams } from "../kit/url-state";
import { Avatar } from "../ui/marks";
import { EmptyState } from "../ui/states";
import { PostPeek } from "./post-peek";

function SlotDetails({ record }: { record: Post }): ReactElement {
  return (
    <div className="flex flex-col gap-1 text-muted text-xs">
      <span className="truncate" title={record.plan_name ?? undefined}>
        {record.plan_name}
      </span>
      <span className="truncate">{publishTimeText(record) || "No date"}</span>
      <span className="flex h-5 items-center gap-1.5">
        <ChannelMarks post={record} />
        <span className="grow truncate">{postFormats[record.format]}</span>
        {record.owner_name && <Avatar name={record.owner_name} />}
      </span>
    </div>
  );
}

const noSlots = (
  <EmptyState
    icon={SquareKanban}
    title="No slots yet"
    text="The posts of all running and coming plans stand here, from slot to publication."
  >
    <FillButton>Fill a month</FillButton>
  </EmptyState>
);

export function PlanSlotsPage(): ReactElement {
  const [url] = useUrlParams();
  // A plan that is asked for shows, however old it is.
  const slots = useCollection(postKind, { fixed: url.get("plan_id") ? {} : { in_current_plan: "true" } });
  return (
    <Page title="Slots" actions={<FillAction />}>
      <ViewBar of={slots} />
      <Board of={slots} by="status" sort="publish_at" Details={SlotDetails} empty={noSlots} />
      <PostPeek />
    </Page>
  );
}
