import type { ReactElement } from "react";
import type { Dashboard } from "../../../../db/model/dashboard";
import { useMe } from "../../data/me";
import { openNewTask } from "../../features/work/task-fields";
import { TaskPeek } from "../../features/work/task-peek";
import { MyWeekLink } from "../../features/work/task-week-link";
import { useCurrency } from "../../kit/charts/choices";
import { CreateButton } from "../../kit/form/open-create";
import { Page, PageBody } from "../../kit/page";
import { ErrorState, SkeletonRows } from "../../ui/states";
import { Cash, Pipeline } from "./business";
import { Approvals, PostsGoingOut } from "./content";
import { ProjectsAtRisk, RetainersBehind } from "./delivery";
import { FirstSteps } from "./first-steps";
import { Greeting } from "./greeting";
import { Headlines } from "./headlines";
import { MyMeetings, MyTasks } from "./my-day";
import { Pinned } from "./pinned";
import { Online, RecentChanges } from "./team";
import { useDashboard } from "./use-dashboard";

function Overview({ of }: { of: Dashboard }): ReactElement {
  const { money, pipeline } = of;
  const { currency, tabs } = useCurrency(money?.standing, money?.months, pipeline);
  return (
    <div className="@container flex min-h-full flex-col">
      <Greeting>{tabs}</Greeting>
      <FirstSteps done={of.first_steps} />
      <Headlines of={of} currency={currency} />
      <div className="grid grow grid-cols-1 overflow-x-clip @5xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 content-start *:last:odd:col-span-full @2xl:grid-cols-2 @2xl:*:not-last:odd:border-r">
          <MyTasks of={of.my_tasks} />
          {money && <Cash of={money.months} currency={currency} />}
          <Approvals of={of} />
          <PostsGoingOut of={of.posts_going_out} />
          <ProjectsAtRisk of={of.projects_at_risk} />
          <RetainersBehind of={of.retainers_behind} />
          {pipeline && <Pipeline of={pipeline} currency={currency} />}
          {of.pinned_reports.map((pinned) => (
            <Pinned key={pinned.report.id} of={pinned} />
          ))}
        </div>
        <div className="*:last:border-b-0 @5xl:border-l">
          {of.my_meetings && <MyMeetings of={of.my_meetings} />}
          <Online />
          <RecentChanges of={of.changes} />
        </div>
      </div>
    </div>
  );
}

export function DashboardPage(): ReactElement {
  const me = useMe();
  const { data, error, refetch } = useDashboard();
  const waiting = (
    <>
      <Greeting />
      {error ? <ErrorState title="Failed to load the dashboard" error={error} onRetry={refetch} /> : <SkeletonRows />}
    </>
  );
  return (
    <Page
      title="Dashboard"
      actions={
        <>
          <MyWeekLink />
          <CreateButton entity="task" onPress={() => openNewTask({ owner_id: me.id, owner_name: me.name })} />
        </>
      }
    >
      <PageBody>{data ? <Overview of={data} /> : waiting}</PageBody>
      <TaskPeek />
    </Page>
  );
}
