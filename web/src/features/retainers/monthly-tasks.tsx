// The tasks that each month gets, and who owns them.
import { Pencil, Plus, Trash, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { everyDay } from "../../../../db/model/calendar";
import { formatDuration } from "../../../../db/model/duration";
import { planMonth, tailoredTemplates } from "../../../../db/model/retainer-tasks";
import type { TaskTemplate } from "../../../../db/model/services";
import type { Subscription, TaskEdit } from "../../../../db/model/subscriptions";
import { priorities } from "../../../../db/model/vocabulary";
import { useRecord } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { counted } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Spinner } from "../../ui/states";
import { Part } from "./parts";
import { saveAndRenew } from "./retainer-api";
import { StandingOwners } from "./standing-owners";
import { OwnTaskDialog, QuantityDialog, withQuantity } from "./task-dialogs";

interface Props {
  retainer: Subscription;
}

function Line({ name, details, children }: { name: ReactNode; details: string; children: ReactNode }): ReactElement {
  return (
    <li className="group flex min-h-8 flex-wrap items-center gap-x-2 border-t">
      <span className="flex min-w-0 grow basis-48 items-center gap-2 max-md:basis-full max-md:pt-1.5">{name}</span>
      <span className="text-muted max-md:grow">{details}</span>
      <span className="flex justify-end md:w-16">{children}</span>
    </li>
  );
}

function scheduleText({ team, days_from_start, quantity }: TaskTemplate): string {
  return `${team} · ${quantity > 1 ? "from " : ""}day ${days_from_start + 1}`;
}

function PackageLine({ retainer, template }: Props & { template: TaskTemplate }): ReactElement {
  const { key, name } = template;
  const quantity = retainer.task_quantities.find((own) => own.key === key)?.quantity ?? template.quantity;
  const set = (wanted: number, done: string) => (): Promise<void> =>
    saveAndRenew(retainer, withQuantity(retainer, template, wanted), done);
  const title = (
    <>
      <span className="w-9 shrink-0 text-right text-muted tabular-nums">{quantity} ×</span>
      <span className={quantity ? "truncate" : "truncate text-muted line-through"}>{name}</span>
      {quantity !== template.quantity && <Tag>{quantity ? `Package has ${template.quantity}` : "Dropped"}</Tag>}
    </>
  );
  return (
    <Line name={title} details={scheduleText(template)}>
      <IconButton
        label={`Change how many: ${name}`}
        icon={Pencil}
        className="on-hover"
        onPress={() => openDialog(<QuantityDialog retainer={retainer} template={template} quantity={quantity} />)}
      />
      <ActionButton
        variant="quiet"
        icon={quantity ? Trash : Undo2}
        aria-label={`${quantity ? "Drop" : "Bring back"} ${name}`}
        className="on-hover"
        action={quantity ? set(0, "Dropped from future months") : set(template.quantity, "Back in future months")}
      />
    </Line>
  );
}

function OwnLine({ retainer, template }: Props & { template: TaskTemplate }): ReactElement {
  const { name, quantity } = template;
  const added_tasks = retainer.added_tasks.filter((other) => other !== template);
  const title = (
    <>
      <span className="w-9 shrink-0 text-right text-muted tabular-nums">{quantity} ×</span>
      <span className="truncate">{name}</span>
      <Tag>Added</Tag>
    </>
  );
  return (
    <Line name={title} details={scheduleText(template)}>
      <IconButton
        label={`Edit ${name}`}
        icon={Pencil}
        className="on-hover"
        onPress={() => openDialog(<OwnTaskDialog retainer={retainer} template={template} />)}
      />
      <ActionButton
        variant="quiet"
        icon={Trash}
        aria-label={`Remove ${name}`}
        className="on-hover"
        action={() => saveAndRenew(retainer, { added_tasks }, "Removed from future months")}
      />
    </Line>
  );
}

function editText({
  is_dropped,
  name,
  description,
  team,
  priority,
  estimate_minutes,
  owner_id,
  days_from_start,
}: TaskEdit): string {
  if (is_dropped) return "Dropped";
  return [
    name && `Named "${name}"`,
    description !== undefined && "Own description",
    team,
    priority && `${priorities[priority]} priority`,
    estimate_minutes !== undefined && (estimate_minutes ? formatDuration(estimate_minutes) : "No estimate"),
    owner_id !== undefined && (owner_id ? "Own owner" : "Unassigned"),
    days_from_start !== undefined &&
      (days_from_start < 0 ? `${counted(-days_from_start, "day")} early` : `Day ${days_from_start + 1}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

function EditLine({ retainer, edit, templates }: Props & { edit: TaskEdit; templates: TaskTemplate[] }): ReactElement {
  const place = edit.key.lastIndexOf("#");
  const template = templates.find(({ key }) => key === edit.key.slice(0, place));
  const number = template?.quantity === 1 ? "" : ` ${Number(edit.key.slice(place + 1)) + 1}`;
  const name = template ? template.name + number : "A task that this package does not have";
  const task_edits = retainer.task_edits.filter((other) => other !== edit);
  return (
    <Line name={name} details={editText(edit)}>
      <ActionButton
        variant="quiet"
        icon={Undo2}
        aria-label={`Take back the change to ${name}`}
        action={() => saveAndRenew(retainer, { task_edits }, "Months made from now on follow the package again")}
      />
    </Line>
  );
}

export function MonthlyTasks({ retainer }: Props): ReactElement {
  const { data, error } = useRecord("service_package", retainer.package_id);
  if (!data && !error) return <Spinner />;
  const ofPackage = data?.task_templates ?? [];
  const templates = tailoredTemplates(ofPackage, retainer);
  const tasks = planMonth(templates, retainer, retainer.start_date, everyDay);
  const note = data
    ? `${counted(tasks.length, "task")}. Changes reach the months that have not begun.`
    : `The tasks of ${retainer.package_name} cannot be shown. If it is in the trash, restore it.`;
  const add = (
    <Button icon={Plus} onPress={() => openDialog(<OwnTaskDialog retainer={retainer} />)}>
      Add task
    </Button>
  );
  return (
    <>
      <StandingOwners retainer={retainer} tasks={tasks} />
      <Part title="Each month's tasks" note={note} actions={add}>
        <ul>
          {retainer.added_tasks.map((template) => (
            <OwnLine key={template.key} retainer={retainer} template={template} />
          ))}
          {ofPackage.map((template) => (
            <PackageLine key={template.key} retainer={retainer} template={template} />
          ))}
        </ul>
      </Part>
      {retainer.task_edits.length > 0 && (
        <Part title="Edited tasks" note={'Changed in a project, with "Future months too".'}>
          <ul>
            {retainer.task_edits.map((edit) => (
              <EditLine key={edit.key} retainer={retainer} edit={edit} templates={templates} />
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}
