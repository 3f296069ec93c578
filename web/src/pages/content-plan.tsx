import { CalendarDays, CalendarPlus, Info, List, SquareKanban } from "lucide-react";
import type { ReactElement } from "react";
import type { ContentPlan } from "../../../db/model/content-plans";
import { useToday } from "../data/me";
import type { Values } from "../data/pending";
import { BulkRequestButton } from "../features/approval/bulk-request";
import { planKind } from "../features/content-plans/plan-fields";
import { FillAction, FillButton, PlanDetails, PlanSummary } from "../features/content-plans/plan-views";
import { PostCalendar } from "../features/posts/post-calendar";
import { openNewPost, postKind } from "../features/posts/post-fields";
import { PostBoard, PostTable } from "../features/posts/post-views";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { PageBody } from "../kit/page";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";
import { useParamTabs } from "../kit/view-tabs";
import { EmptyState } from "../ui/states";
import { PostPeek } from "./post-peek";

const views = {
  list: { label: "List", icon: List },
  board: { label: "Board", icon: SquareKanban },
  calendar: { label: "Calendar", icon: CalendarDays },
  details: { label: "Details", icon: Info },
};

function inheritedFrom({ id, name, client_id, client_name }: ContentPlan): Values {
  return { plan_id: id, plan_name: name, client_id, client_name };
}

function Details({ plan }: { plan: ContentPlan }): ReactElement {
  return (
    <PageBody>
      <div className="grid min-h-full content-start lg:grid-cols-[24rem_minmax(0,1fr)] lg:content-stretch">
        <h2 className="sr-only">Details</h2>
        <div className="min-w-0 pt-3 lg:border-r">
          <PlanDetails plan={plan} />
        </div>
        <div className="min-w-0 lg:-mt-px">
          <Conversation kind={planKind} record={plan} />
        </div>
      </div>
    </PageBody>
  );
}

function PlanViews({ plan }: { plan: ContentPlan }): ReactElement {
  const today = useToday();
  // The calendar opens on the plan's own days.
  const date = plan.start_date <= today && today <= plan.end_date ? undefined : plan.start_date;
  const also = { open: undefined, date };
  const { chosen: view, tabs } = useParamTabs({ param: "view", label: "Views", choices: views, first: "list", also });
  const posts = useCollection(postKind, {
    fixed: { plan_id: plan.id, client_id: "" },
    defaults: { sort: "publish_at" },
  });
  const ofPosts = { of: posts, inherited: inheritedFrom(plan) };
  const content: Record<typeof view, ReactElement> = {
    list: <PostTable {...ofPosts} BulkAction={BulkRequestButton} />,
    board: <PostBoard {...ofPosts} by="status" />,
    calendar: <PostCalendar {...ofPosts} />,
    details: <Details plan={plan} />,
  };
  const isEmpty = plan.post_count === 0 && (view === "list" || view === "board");
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-b px-3 py-1.5">
        {tabs}
        <PlanSummary plan={plan} />
      </div>
      {view !== "details" && !isEmpty && <ViewBar of={posts} />}
      {isEmpty ? (
        <EmptyState
          icon={CalendarPlus}
          title="No posts in this plan"
          text="Add a post, or let a template lay out slots."
        >
          <FillButton plan={plan}>Choose a template</FillButton>
        </EmptyState>
      ) : (
        content[view]
      )}
      <PostPeek />
    </>
  );
}

export function ContentPlanPage(): ReactElement {
  const actions = (plan: ContentPlan): ReactElement => (
    <>
      <FillAction plan={plan} />
      <CreateButton entity="post" onPress={() => openNewPost(inheritedFrom(plan))} />
    </>
  );
  return (
    <RecordPage kind={planKind} actions={actions}>
      {(plan) => <PlanViews plan={plan} />}
    </RecordPage>
  );
}
