import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { ActionButton } from "../../kit/action";
import { Button, buttonClass } from "../../ui/button";
import { BillExtrasButton, Deliverables } from "./deliverables";
import { Prompt } from "./parts";
import { useWorkPeriods } from "./retainer-api";
import { leftOpenText } from "./retainer-words";

interface ProjectMonthProps {
  projectId: string;
  /** Completes the project, and moves its open tasks to the other. */
  onCarryOver: (toProjectId: string) => Promise<void>;
  /** Asks what is to become of the open tasks. */
  onComplete: () => void;
}

/** Above the tasks of a project that is a retainer's month. */
export function ProjectMonth({ projectId, onCarryOver, onComplete }: ProjectMonthProps): ReactNode {
  const period = useWorkPeriods({ project_id: projectId }).data?.[0];
  if (!period) return null;
  const { next_project_id, next_project_name, subscription_id } = period;
  return (
    <>
      {period.needs_closing && (
        <Prompt text={leftOpenText(period)}>
          {next_project_id && (
            <ActionButton action={() => onCarryOver(next_project_id)}>
              Carry over to {next_project_name?.split(" - ").at(-1)}
            </ActionButton>
          )}
          <Button onPress={onComplete}>Other choices</Button>
        </Prompt>
      )}
      {(period.deliverables.length > 0 || subscription_id) && (
        <section
          aria-label="Retainer"
          className="flex shrink-0 items-start gap-x-4 overflow-x-auto border-b px-4 pt-1 pb-2.5 max-md:*:shrink-0 max-md:*:flex-nowrap"
        >
          <Deliverables period={period} />
          <div className="ml-auto flex gap-2 pt-1">
            <BillExtrasButton period={period} />
            {subscription_id && (
              <Link to={entities.subscription.href(subscription_id)} className={`${buttonClass("quiet")} px-2.5`}>
                Open retainer
              </Link>
            )}
          </div>
        </section>
      )}
    </>
  );
}
