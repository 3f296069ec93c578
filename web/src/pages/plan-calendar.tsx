import type { ReactElement } from "react";
import type { ContentPlan } from "../../../db/model/content-plans";
import { planStatuses } from "../../../db/model/vocabulary";
import { openNewPlan, planKind } from "../features/content-plans/plan-fields";
import { PlansScreen } from "../features/content-plans/plan-views";
import { MonthCalendar } from "../kit/calendar/month-calendar";
import { useCollection } from "../kit/collection/use-collection";
import { ChoiceMark } from "../kit/fields/marks";
import type { SpanLook } from "../kit/timeline/span-bar";
import { betweenDays } from "../kit/timeline/spans";

const placing = betweenDays({ from: "start_date", to: "end_date" });

const look: SpanLook<ContentPlan> = {
  Marks: ({ record: { status } }) => (
    <span role="img" aria-label={planStatuses[status]}>
      <ChoiceMark value={status} />
    </span>
  ),
  toneOf: ({ progress }) => (progress < 100 ? "plain" : "quiet"),
};

export function PlanCalendarPage(): ReactElement {
  const plans = useCollection(planKind);
  return (
    <PlansScreen title="Plan Calendar" of={plans}>
      <MonthCalendar
        of={plans}
        placing={placing}
        sort="start_date"
        {...look}
        onAdd={(day) => openNewPlan({ start_date: day })}
      />
    </PlansScreen>
  );
}
