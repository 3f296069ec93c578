import { CalendarPlus, NotebookPen } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";
import type { ContentPlan } from "../../../../db/model/content-plans";
import { entities } from "../../../../db/model/entities";
import type { Collection } from "../../kit/collection/use-collection";
import { ViewBar } from "../../kit/collection/view-bar";
import { CreateButton } from "../../kit/form/open-create";
import { Page } from "../../kit/page";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button, type ButtonProps } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { useIsPhone } from "../../ui/hooks";
import { EmptyState } from "../../ui/states";
import type { FillDialogProps } from "./fill-dialog";
import { openNewPlan, planKind } from "./plan-fields";
import { daysText, publishedText } from "./related-plans";

const FillDialog = lazy(() => import("./fill-dialog"));

export function FillButton({ plan, template, ...button }: FillDialogProps & ButtonProps): ReactElement {
  return (
    <Button
      icon={CalendarPlus}
      {...button}
      onPress={() => openDialog(<FillDialog plan={plan} template={template} />)}
    />
  );
}

/** For a title bar, which has no room for its words on a phone. */
export function FillAction({ plan }: Pick<FillDialogProps, "plan">): ReactElement {
  const label = "Fill from template";
  return useIsPhone() ? <FillButton plan={plan} aria-label={label} /> : <FillButton plan={plan}>{label}</FillButton>;
}

export function NoPlans(): ReactElement {
  return (
    <EmptyState
      icon={NotebookPen}
      title="No content plans yet"
      text="Each month of a retainer gets its plan by itself. For other work, let a template fill a month with slots."
    >
      <FillButton>Fill a month</FillButton>
    </EmptyState>
  );
}

const properties = [
  "status",
  "client_id",
  "project_id",
  "owner_id",
  "priority",
  "start_date",
  "end_date",
  "progress",
  "post_count",
  "content_types",
  "category",
  "budget",
];

export function PlanDetails({ plan }: { plan: ContentPlan }): ReactElement {
  return (
    <>
      <Properties kind={planKind} record={plan} names={properties} />
      <TextSection kind={planKind} record={plan} name="description" />
    </>
  );
}

export function PlanSummary({ plan }: { plan: ContentPlan }): ReactElement {
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-x-4 gap-y-1 px-1 text-muted">
      <Link to={entities.client.href(plan.client_id)} className="link max-w-48 truncate">
        {plan.client_name}
      </Link>
      {plan.project_id && (
        <Link to={entities.project.href(plan.project_id)} title={plan.project_name ?? undefined} className="link">
          Project
        </Link>
      )}
      <span>{daysText(plan)}</span>
      <span className="tabular-nums">{publishedText(plan)}</span>
    </div>
  );
}

interface PlansScreenProps {
  title: string;
  of: Collection<"content_plan">;
  /** For the view bar. */
  controls?: ReactNode;
  children: ReactNode;
}

/** What stands around every view of many plans. */
export function PlansScreen({ title, of, controls, children }: PlansScreenProps): ReactElement {
  const actions = (
    <>
      <FillAction />
      <CreateButton entity="content_plan" label="New plan" onPress={openNewPlan} />
    </>
  );
  return (
    <Page title={title} actions={actions}>
      <ViewBar of={of}>{controls}</ViewBar>
      {children}
      <Peek kind={planKind}>{(plan) => <PlanDetails plan={plan} />}</Peek>
    </Page>
  );
}
