import { CalendarDays, CalendarSync, Columns3, List, UserRound } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { Link } from "react-router-dom";
import { MeContext, useMe } from "../data/me";
import { ActivityCalendar } from "../features/activities/activity-calendar";
import { activityKind } from "../features/activities/activity-fields";
import { ActivityPeek } from "../features/activities/activity-peek";
import { openNewActivity } from "../features/activities/new-activity";
import { useCalendarPeriods } from "../kit/calendar/frame";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { viewerToday } from "../kit/fields/schedule";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { useViewTabs } from "../kit/view-tabs";
import { Button, buttonClass } from "../ui/button";
import { useIsPhone } from "../ui/hooks";

const views = {
  month: { label: "Month", icon: CalendarDays },
  week: { label: "Week", icon: Columns3 },
  agenda: { label: "Agenda", icon: List },
};

function CalendarScreen(): ReactElement {
  const me = useMe();
  const isPhone = useIsPhone();
  const activities = useCollection(activityKind);
  const { view: chosen, tabs } = useViewTabs(views, "month");
  const view = isPhone ? "agenda" : chosen;
  const { from, to } = useCalendarPeriods()[view];
  // The export has what the calendar shows.
  const shown = { ...activities, params: { ...activities.params, overlaps_from: from, overlaps_to: to } };
  const isMine = activities.filters.participant_id === me.id;
  return (
    <Page
      title="Event Calendar"
      actions={
        <>
          <Link to="/profile?view=calendar" className={`${buttonClass("quiet")} min-w-control md:px-2.5`}>
            <CalendarSync />
            <span className="max-md:sr-only">Calendar feed</span>
          </Link>
          <CreateButton entity="activity" onPress={openNewActivity} />
        </>
      }
    >
      <ViewBar of={shown} leading={!isPhone && tabs}>
        {!isMine && (
          <Button variant="quiet" icon={UserRound} onPress={() => activities.change({ participant_id: me.id })}>
            <span className="max-md:sr-only">Only mine</span>
          </Button>
        )}
      </ViewBar>
      <ActivityCalendar of={activities} view={view} />
      <ActivityPeek />
    </Page>
  );
}

/** This calendar is in the viewer's time zone, so its today is theirs and not the workspace's. */
export function ActivitiesPage(): ReactElement {
  const me = useMe();
  const today = viewerToday();
  const viewer = useMemo(() => ({ ...me, workspace: { ...me.workspace, today } }), [me, today]);
  return (
    <MeContext value={viewer}>
      <CalendarScreen />
    </MeContext>
  );
}
