import { Settings2 } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { nameOfMonth } from "../../../../db/model/retainer-months";
import type { WorkPeriod } from "../../../../db/model/retainer-periods";
import type { Subscription } from "../../../../db/model/subscriptions";
import { projectStatuses } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { useRecord } from "../../data/records";
import { WhenLoaded } from "../../kit/action";
import { ChoiceMark } from "../../kit/fields/marks";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { counted, formatCount, formatDay } from "../../ui/format";
import { BillExtrasButton, Deliverables } from "./deliverables";
import { DeliverablesDialog } from "./deliverables-dialog";
import { Nothing, Part, Row } from "./parts";
import { useWorkPeriods } from "./retainer-api";
import { deliveredText, spanText } from "./retainer-words";

export function ThisMonthPart({ retainer }: { retainer: Subscription }): ReactElement {
  const today = useToday();
  const periods = useWorkPeriods({ subscription_id: retainer.id });
  const ofPackage = useRecord("service_package", retainer.package_id).data?.deliverables ?? [];
  const month = periods.data?.find(({ end_date, is_withdrawn }) => end_date >= today && !is_withdrawn);
  const actions = (
    <Button
      icon={Settings2}
      onPress={() => openDialog(<DeliverablesDialog retainer={retainer} ofPackage={ofPackage} />)}
    >
      Edit deliverables
    </Button>
  );
  return (
    <Part title="Deliverables" note={month && spanText(month)} actions={actions}>
      <WhenLoaded query={periods} what="the months">
        {() =>
          month?.deliverables.length ? (
            <Deliverables period={month} />
          ) : (
            <Nothing>
              {month ? "Nothing is promised. Add posts, hours or the like to count them." : "No month is running."}
            </Nothing>
          )
        }
      </WhenLoaded>
    </Part>
  );
}

function MonthRow({ period }: { period: WorkPeriod }): ReactElement {
  const { project_id, project_status, start_date, done_count, task_count } = period;
  if (!project_id || !project_status)
    return (
      <Row lead={spanText(period)}>
        <span className="grow text-muted">Its project is in the trash.</span>
        <BillExtrasButton period={period} />
      </Row>
    );
  return (
    <Row lead={spanText(period)}>
      <span role="img" aria-label={projectStatuses[project_status]} title={projectStatuses[project_status]}>
        <ChoiceMark value={project_status} />
      </span>
      <Link to={entities.project.href(project_id)} className="link w-28">
        {nameOfMonth(start_date)}
      </Link>
      <span className="min-w-24 tabular-nums">
        {period.is_withdrawn ? "Withdrawn" : `${formatCount(done_count)} of ${counted(task_count, "task")}`}
      </span>
      <span
        title={deliveredText(period)}
        className="min-w-0 grow basis-0 truncate text-muted tabular-nums max-md:basis-full"
      >
        {deliveredText(period)}
      </span>
      <BillExtrasButton period={period} />
    </Row>
  );
}

export function Months({ retainer }: { retainer: Subscription }): ReactElement {
  const periods = useWorkPeriods({ subscription_id: retainer.id });
  const next = retainer.next_work_date;
  return (
    <Part title="Projects" note={next ? `The next one is made on ${formatDay(next)}.` : undefined}>
      <WhenLoaded query={periods} what="the months">
        {(items) =>
          items.length ? (
            <ol>
              {items.toReversed().map((period) => (
                <MonthRow key={period.id} period={period} />
              ))}
            </ol>
          ) : (
            <Nothing>No project has been made yet.</Nothing>
          )
        }
      </WhenLoaded>
    </Part>
  );
}
