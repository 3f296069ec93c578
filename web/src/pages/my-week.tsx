import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { startOfWeek } from "../../../db/model/calendar";
import { addDays, type Day, isDay } from "../../../db/model/days";
import { useMe } from "../data/me";
import { openNewTask } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskWeek } from "../features/work/task-week";
import { CreateButton } from "../kit/form/open-create";
import { Page, PageBody } from "../kit/page";
import { useUrlParams } from "../kit/url-state";
import { Button, IconButton } from "../ui/button";
import { formatDays } from "../ui/format";

export function MyWeekPage(): ReactElement {
  const me = useMe();
  const { today, week_start } = me.workspace;
  const [url, setUrl] = useUrlParams();
  const asked = url.get("week") ?? "";
  // What is left of earlier weeks is overdue, and shows in every week.
  const start = startOfWeek(isDay(asked) && asked > today ? asked : today, week_start);
  const isLater = start > today;
  const [first, last] = [isLater ? start : today, addDays(start, 6)];
  const show = (week: Day): void => setUrl({ week: week > today ? week : undefined });
  const add = (): void => openNewTask({ owner_id: me.id, owner_name: me.name, due_date: first });
  return (
    <Page title="My Week" actions={<CreateButton entity="task" onPress={add} />}>
      <div className="flex flex-wrap items-center gap-1 border-b px-3 py-1.5">
        <IconButton
          label="Previous week"
          icon={ChevronLeft}
          isDisabled={!isLater}
          onPress={() => show(addDays(start, -7))}
        />
        <IconButton label="Next week" icon={ChevronRight} onPress={() => show(addDays(start, 7))} />
        <span aria-live="polite" className="px-1 font-medium">
          {formatDays(start, last)}
        </span>
        {isLater && (
          <Button variant="quiet" onPress={() => show(today)}>
            This week
          </Button>
        )}
      </div>
      <PageBody>
        <TaskWeek first={first} last={last} />
        <Link to={`/tasks?owner_id=${me.id}&due_date=none&subtasks=true`} className="link m-4 inline-block">
          See your tasks without a due date
        </Link>
      </PageBody>
      <TaskPeek />
    </Page>
  );
}
