import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Activity } from "../../../../db/model/activities";
import { entities, fieldOf, nameFieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { daysOfSchedule } from "../../../../db/model/schedules";
import { none, useGroups } from "../../data/groups";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { ShortList } from "../../kit/collection/short-list";
import { setValues } from "../../kit/editing/save";
import { scheduleText, viewerZone } from "../../kit/fields/schedule";
import { CreateButton } from "../../kit/form/open-create";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { activityKind } from "./activity-fields";
import { isOverdue, KindMark } from "./activity-marks";
import { openNewActivity } from "./new-activity";

interface RelatedActivitiesProps {
  entity: "deal" | "company" | "contact" | "client";
  record: BaseRecord;
}

const filterOf = { deal: "deal_id", contact: "contact_id", company: "any_company_id", client: "any_client_id" };

function linksOf({ entity, record }: RelatedActivitiesProps): Values {
  const passedOn = ["company_id", "contact_id", "client_id"].filter((field) => fieldOf(record, field));
  return {
    ...valuesOf(record, [...passedOn, ...passedOn.map(nameFieldOf)]),
    [`${entity}_id`]: record.id,
    [`${entity}_name`]: record.name,
  };
}

function ActivityLine({ activity }: { activity: Activity }): ReactElement {
  const { id, name, status } = activity;
  const isLate = isOverdue(activity);
  const remark = isLate ? " · overdue" : status === "cancelled" ? " · cancelled" : "";
  return (
    <li className="flex items-center gap-2 rounded-md pl-2 hover:bg-hover">
      <input
        type="checkbox"
        aria-label={`${name} is done`}
        className="size-3.5 shrink-0 pointer-coarse:size-5"
        checked={status === "done"}
        onChange={({ target }) => setValues(activityKind, [activity], { status: target.checked ? "done" : "planned" })}
      />
      <Link
        to={`${entities.activity.href(id)}&date=${daysOfSchedule(activity, viewerZone()).from}`}
        className="flex min-h-control min-w-0 grow flex-wrap items-center justify-between gap-x-3 py-1 pr-2"
      >
        <span className={clsx("flex min-w-0 items-center gap-1.5", status !== "planned" && "text-muted")}>
          <KindMark record={activity} />
          <span className="truncate">{name}</span>
        </span>
        <span className={clsx("text-xs", isLate ? "text-danger" : "text-muted")}>
          {scheduleText(activity, { isRelative: true }) + remark}
        </span>
      </Link>
    </li>
  );
}

function ActivityList(props: RelatedActivitiesProps): ReactElement {
  const grouped = useGroups<Activity>("activity", { [filterOf[props.entity]]: props.record.id, sort: "-starts_at" });
  const [group] = grouped.data ?? [];
  const { planned = [], past = [] } = Object.groupBy(group?.items ?? [], ({ status }) =>
    status === "planned" ? "planned" : "past",
  );
  const add = (
    <CreateButton
      entity="activity"
      label="Add activity"
      isMain={false}
      onPress={() => openNewActivity(linksOf(props))}
    />
  );
  return (
    <Section title="Activities" action={add}>
      <ShortList of={{ ...grouped, data: grouped.data && [...planned.toReversed(), ...past] }}>
        {(items) => items.map((activity) => <ActivityLine key={activity.id} activity={activity} />)}
      </ShortList>
      {grouped.data && !group?.count && <p className="pl-2 text-muted">No calls, meetings or follow-ups yet.</p>}
      {group?.hasMore && (
        <Button variant="quiet" className="self-start" onPress={() => grouped.loadMore(none)}>
          Show earlier
        </Button>
      )}
    </Section>
  );
}

/** What is planned, the soonest first, and then what is over. */
export function RelatedActivities(props: RelatedActivitiesProps): ReactNode {
  return can(useMe(), "read", "activity") && <ActivityList {...props} />;
}
