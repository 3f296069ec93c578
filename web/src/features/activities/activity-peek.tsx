import { Check } from "lucide-react";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Activity } from "../../../../db/model/activities";
import { entities } from "../../../../db/model/entities";
import { useMe } from "../../data/me";
import { setValues } from "../../kit/editing/save";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button } from "../../ui/button";
import { activityKind } from "./activity-fields";
import { RemindersOffNotice } from "./reminder-field";

const linkedEntities = ["deal", "company", "contact", "client"] as const;

const propertyNames = [
  ...["starts_at", "kind", "status", "location", "owner_id", "attendee_ids"],
  ...linkedEntities.map((entity) => `${entity}_id`),
  "reminder_minutes",
];

function DoneButton({ activity }: { activity: Activity }): ReactNode {
  return (
    activity.status === "planned" && (
      <Button icon={Check} onPress={() => setValues(activityKind, [activity], { status: "done" })}>
        Mark as done
      </Button>
    )
  );
}

function Shortcuts({ activity }: { activity: Activity }): ReactElement {
  const meetingLink = /https:\/\/\S+/.exec(activity.location ?? "")?.[0];
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 px-5 pb-3 empty:hidden">
      {meetingLink && (
        <a href={meetingLink} target="_blank" rel="noreferrer" className="link">
          Open meeting link
        </a>
      )}
      {linkedEntities.map((entity) => {
        const id = activity[`${entity}_id`];
        return (
          <Fragment key={entity}>
            {id && (
              <Link to={entities[entity].href(id)} className="link">
                Open {entity}
              </Link>
            )}
          </Fragment>
        );
      })}
    </p>
  );
}

function Details({ activity }: { activity: Activity }): ReactElement {
  const { id } = useMe();
  const { status, reminder_minutes, owner_id, attendee_ids } = activity;
  const remindsMe = status === "planned" && reminder_minutes !== null && [owner_id, ...attendee_ids].includes(id);
  return (
    <>
      <Properties kind={activityKind} record={activity} names={propertyNames} />
      <div className="px-3 pb-3 empty:hidden">{remindsMe && <RemindersOffNotice />}</div>
      <Shortcuts activity={activity} />
      <TextSection kind={activityKind} record={activity} name="notes" />
    </>
  );
}

export function ActivityPeek(): ReactElement {
  return (
    <Peek kind={activityKind} actions={(activity) => <DoneButton activity={activity} />}>
      {(activity) => <Details activity={activity} />}
    </Peek>
  );
}
