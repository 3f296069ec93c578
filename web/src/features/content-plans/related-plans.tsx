import { NotebookPen, Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import type { ContentPlan } from "../../../../db/model/content-plans";
import { addDays } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { Section } from "../../kit/record/section";
import { buttonClass, IconButton } from "../../ui/button";
import { formatDays } from "../../ui/format";
import { openNewPlan } from "./plan-fields";

const recentDays = 31;

export function daysText({ start_date, end_date }: ContentPlan): string {
  return formatDays(start_date, end_date);
}

export function publishedText({ published_count, post_count }: ContentPlan): string {
  return post_count ? `${published_count} of ${post_count} published` : "No posts yet";
}

export function ClientPlans({ client }: { client: Client }): ReactElement {
  const overlaps_from = addDays(useToday(), -recentDays);
  const plans = useAllRecords("content_plan", { client_id: client.id, overlaps_from });
  const actions = (
    <span className="flex items-center gap-1">
      <Link to={`/content-plans?client_id=${client.id}`} className={`${buttonClass("quiet")} px-2`}>
        All plans
      </Link>
      <IconButton
        label="New content plan"
        icon={Plus}
        onPress={() => openNewPlan({ client_id: client.id, client_name: client.name })}
      />
    </span>
  );
  return (
    <Section title="Content plans" action={actions}>
      {plans.data?.length === 0 && <p className="px-2 text-muted">None for this month or later.</p>}
      <ShortList of={plans}>
        {(items) =>
          items.map((plan) => (
            <li key={plan.id}>
              <Link
                to={entities.content_plan.href(plan.id)}
                className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 rounded-md px-2 py-1 hover:bg-hover"
              >
                <ChoiceMark value={plan.status} />
                <span className="truncate font-medium">{plan.name}</span>
                <span className="tabular-nums">{publishedText(plan)}</span>
                <span className="col-span-2 col-start-2 text-muted text-xs">
                  {entities.content_plan.statuses?.[plan.status]}, {daysText(plan)}
                </span>
              </Link>
            </li>
          ))
        }
      </ShortList>
    </Section>
  );
}

/** Links to the plans whose posts the project's tasks make. */
export function ProjectPlans({ projectId }: { projectId: string }): ReactNode {
  const plans = useAllRecords("content_plan", { project_id: projectId }).data ?? [];
  return plans.map((plan) => (
    <Link key={plan.id} to={entities.content_plan.href(plan.id)} className={`${buttonClass("quiet")} px-2`}>
      <NotebookPen />
      <span className="max-w-48 truncate">{plans.length > 1 ? plan.name : "Content plan"}</span>
      <span className="font-normal text-muted">{publishedText(plan)}</span>
    </Link>
  ));
}
