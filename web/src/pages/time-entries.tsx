import { Clock } from "lucide-react";
import type { ReactElement } from "react";
import { may } from "../../../db/model/permissions";
import { useMe } from "../data/me";
import { EntryPeek } from "../features/time/entry-peek";
import { openLogTime } from "../features/time/log-time";
import { timeKind } from "../features/time/time-fields";
import { TotalsBar } from "../features/time/totals";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { EmptyState } from "../ui/states";

export function TimeEntriesPage(): ReactElement {
  const entries = useCollection(timeKind, { defaults: { sort: "-date" } });
  const person = may(useMe(), "others_time.manage") ? ["member_id"] : [];
  return (
    <Page title="Time Entries" actions={<CreateButton entity="time_entry" label="Log time" onPress={openLogTime} />}>
      <ViewBar of={entries}>
        <DisplayMenu of={entries} />
      </ViewBar>
      <TotalsBar params={entries.params} />
      <Table
        of={entries}
        columns={["name", "minutes", "date", ...person, "project_id", "client_id", "billing", "billing_rate"]}
        bulk={["is_billable", "task_id", "date"]}
        empty={
          <EmptyState
            icon={Clock}
            title="No time is logged yet"
            text="Start the timer in the top bar, or log time that you have worked."
          >
            <CreateButton entity="time_entry" label="Log your first time" isMain={false} onPress={openLogTime} />
          </EmptyState>
        }
      />
      <EntryPeek />
    </Page>
  );
}
