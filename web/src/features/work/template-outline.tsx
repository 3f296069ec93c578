import clsx from "clsx";
import { Square } from "lucide-react";
import type { ReactElement } from "react";
import { inOutline } from "../../../../db/model/template-dates";
import type { TemplateTask } from "../../../../db/model/templates";
import { daysText } from "./template-fields";

type Days = Pick<TemplateTask, "start_day" | "due_day">;

/** One bar for each task, on a scale that fits them all. */
function barsOf(all: readonly Days[]): (task: Days) => { marginLeft: string; width: string } | undefined {
  const days = all.flatMap(({ start_day, due_day }) => [start_day ?? [], due_day ?? []].flat());
  const first = Math.min(0, ...days);
  const length = Math.max(0, ...days) - first + 1;
  return ({ start_day, due_day }) => {
    const [from, to] = [start_day ?? due_day, due_day ?? start_day];
    if (from === null || to === null) return undefined;
    return { marginLeft: `${(100 * (from - first)) / length}%`, width: `${(100 * (to - from + 1)) / length}%` };
  };
}

const sketchedTasks = 10;

/** The shape of a template's schedule, as decoration. */
export function ScheduleSketch({ tasks }: { tasks: readonly TemplateTask[] }): ReactElement {
  const barOf = barsOf(tasks);
  const dated = tasks.filter((task) => !task.parent_key && barOf(task));
  const stride = Math.ceil(dated.length / sketchedTasks);
  return (
    <>
      {dated
        .filter((_, index) => index % stride === 0)
        .map((task) => (
          <div key={task.key} style={barOf(task)} className="h-[5px] min-w-[5px] shrink-0 rounded-full bg-accent/60" />
        ))}
    </>
  );
}

export function ItemList({
  items,
  className,
}: {
  items: readonly { name: string }[];
  className?: string;
}): ReactElement {
  return (
    <ul className={clsx("flex flex-col gap-1", className)}>
      {items.map(({ name }, index) => (
        <li key={index} className="flex gap-2">
          <Square className="h-[1lh] w-3.5 text-muted" />
          <span className="min-w-0 break-words">{name}</span>
        </li>
      ))}
    </ul>
  );
}

interface OutlineProps<Item extends TemplateTask> {
  tasks: readonly Item[];
  when?: (task: Item) => string;
  /** Adds descriptions, checklists and dependencies. */
  isDetailed?: boolean;
}

export function TemplateOutline<Item extends TemplateTask>({
  tasks,
  when = daysText,
  isDetailed,
}: OutlineProps<Item>): ReactElement {
  const barOf = barsOf(tasks);
  const names = new Map(tasks.map(({ key, name }) => [key, name]));
  return (
    <ol aria-label="Schedule" className="divide-y">
      {inOutline(tasks).map((task) => {
        const { key, parent_key, name, team, description, checklist, depends_on } = task;
        const before = depends_on.map((other) => names.get(other)).join(", ");
        return (
          <li key={key} className={clsx("flex items-start gap-3 py-1.5", parent_key && "pl-5")}>
            <div className="min-w-0 grow break-words">
              <span className={clsx(!parent_key && "font-medium")}>{name}</span>
              {team && <span className="ml-2 text-muted text-xs">{team}</span>}
              {isDetailed && (
                <div className="flex flex-col gap-1 text-muted text-xs">
                  {before && <p>After {before}</p>}
                  {description && <p className="line-clamp-3">{description}</p>}
                  {checklist.length > 0 && <ItemList items={checklist} />}
                </div>
              )}
            </div>
            <div className="w-28 shrink-0 text-right text-muted text-xs tabular-nums">
              {when(task)}
              {barOf(task) && (
                <div aria-hidden className="mt-0.5 overflow-hidden rounded-full bg-hover">
                  <div style={barOf(task)} className="h-1 min-w-1 rounded-full bg-accent" />
                </div>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
