import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { addMonths } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { monthName } from "../../../../db/model/report-months";
import { reportStatuses } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { Section } from "../../kit/record/section";
import { buttonClass, IconButton } from "../../ui/button";
import { openNewReport } from "./report-fields";

const recentMonths = 4;

export function ClientReports({ client: { id, name } }: { client: Client }): ReactElement {
  const recent = useAllRecords("report", { client_id: id, start_date_from: addMonths(useToday(), -recentMonths) });
  const actions = (
    <span className="flex items-center gap-1">
      <Link to={`/reports?client_id=${id}`} className={`${buttonClass("quiet")} px-2`}>
        All reports
      </Link>
      <IconButton label="New report" icon={Plus} onPress={() => openNewReport({ client_id: id, client_name: name })} />
    </span>
  );
  return (
    <Section title="Reports" action={actions}>
      {recent.data?.length === 0 && <p className="px-2 text-muted">None in the last {recentMonths} months.</p>}
      <ShortList of={recent}>
        {(reports) =>
          reports.map(({ id, month, status }) => (
            <li key={id}>
              <Link
                to={entities.report.href(id)}
                className="flex items-center gap-2 rounded-md px-2 py-1 hover:bg-hover"
              >
                <ChoiceMark value={status} />
                <span className="grow font-medium">{monthName(month)}</span>
                <span className="text-muted">{reportStatuses[status]}</span>
              </Link>
            </li>
          ))
        }
      </ShortList>
    </Section>
  );
}
