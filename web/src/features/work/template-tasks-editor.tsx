import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, CornerDownRight, Ellipsis, Plus, Trash } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useFieldArray, useFormContext, useFormState, useWatch } from "react-hook-form";
import { blankTask, inOutline } from "../../../../db/model/template-dates";
import { priorities, teams } from "../../../../db/model/vocabulary";
import { newId } from "../../data/writes";
import { FormInput } from "../../kit/form/controls";
import { FormChoices } from "../../kit/form/form-choices";
import { Button, IconButton } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { type TaskDraft, type TemplateDraft, taskDraftOf } from "./template-drafts";

const teamOptions = { "": "No team", ...teams };
const columns = "gap-2 md:grid-cols-[minmax(0,1fr)_8rem_5rem_5rem_5rem_auto]";

function Details({ index }: { index: number }): ReactElement {
  const drafts: TaskDraft[] = useWatch({ name: "tasks" });
  const others = drafts
    .map(({ key, name }, place) => ({ id: key, label: name || `Task ${place + 1}` }))
    .toSpliced(index, 1);
  const path = `tasks.${index}`;
  return (
    <div className="col-span-full grid items-start gap-2 rounded-lg bg-subtle p-3 md:grid-cols-2">
      <FormInput name={`${path}.description`} label="Task description" isMultiline />
      <FormInput name={`${path}.checklist`} label="Checklist" placeholder="One item on each line" isMultiline />
      <FormChoices
        name={`${path}.depends_on`}
        label="Depends on"
        plural="tasks"
        options={others}
        emptyText="No other task."
      />
      <FormInput name={`${path}.priority`} label="Priority" options={priorities} />
    </div>
  );
}

interface RowProps {
  index: number;
  isSubtask: boolean;
  /** Its menu. */
  children: ReactNode;
}

function Row({ index, isSubtask, children }: RowProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const path = `tasks.${index}`;
  // A fault in a control that is folded away is given to the fieldset, which has the row's name.
  const problem = useFormContext().getFieldState(path, useFormState({ name: path })).error?.message;
  const cell = (name: string, label: string): { name: string; label: string; className: string } => ({
    name: `${path}.${name}`,
    label,
    className: "md:[&>label]:sr-only",
  });
  return (
    <fieldset
      name={path}
      aria-label={`${isSubtask ? "Subtask" : "Task"} in row ${index + 1}`}
      className={clsx("grid min-w-0 grid-cols-[2fr_1fr_1fr_1fr] items-start max-md:border-b max-md:pb-3", columns)}
    >
      <div className="flex min-w-0 items-start gap-1 max-md:col-span-full max-md:row-start-1 max-md:mr-24">
        {isSubtask && <CornerDownRight className="mx-1 h-control text-muted" />}
        <FormInput
          name={`${path}.name`}
          label="Task name"
          hidesLabel
          placeholder={isSubtask ? "Subtask" : "Task"}
          className={clsx("grow", !isSubtask && "font-medium")}
        />
      </div>
      <FormInput {...cell("team", "Team")} options={teamOptions} />
      <FormInput {...cell("start_day", "Start day")} />
      <FormInput {...cell("due_day", "Due day")} />
      <FormInput {...cell("estimate_minutes", "Estimate")} />
      <div className="flex justify-self-end max-md:col-span-full max-md:row-start-1">
        <IconButton
          label="Details"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        />
        <Menu trigger={<IconButton label="Row actions" icon={Ellipsis} />}>{children}</Menu>
      </div>
      {problem && (
        <p role="alert" tabIndex={-1} aria-invalid className="col-span-full text-danger text-xs outline-none">
          {problem}
        </p>
      )}
      {isOpen && <Details index={index} />}
    </fieldset>
  );
}

/** The tasks of a project template, or the one task of a task template, with their subtasks. */
export function TemplateTasksEditor({ isSingle }: { isSingle: boolean }): ReactElement {
  const { fields, insert, remove, replace } = useFieldArray<TemplateDraft, "tasks">({ name: "tasks" });
  const { getValues } = useFormContext<TemplateDraft>();
  const familyOf = (key: string): number[] =>
    fields.flatMap((task, index) => (task.key === key || task.parent_key === key ? index : []));
  const add = (parent_key: string | null): void => {
    const index = parent_key ? Math.max(...familyOf(parent_key)) + 1 : fields.length;
    insert(index, taskDraftOf(blankTask(newId(), { parent_key })), { focusName: `tasks.${index}.name` });
  };
  const swap = (one: number, other: number): void => {
    const drafts = getValues("tasks");
    replace(inOutline(drafts.with(one, drafts[other] as TaskDraft).with(other, drafts[one] as TaskDraft)));
  };
  return (
    <section aria-label="Tasks" className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-semibold">
        {isSingle ? "Task and subtasks" : "Tasks"}
        <span className="ml-2 font-normal text-muted">Days count from the start, which is day 0.</span>
      </h3>
      <div aria-hidden className={clsx("-mb-1 grid font-medium text-xs max-md:hidden", columns)}>
        {["Task name", "Team", "Start day", "Due day", "Estimate"].map((label) => (
          <span key={label}>{label}</span>
        ))}
        <span className="w-[calc(2*var(--spacing-control))]" />
      </div>
      {fields.map(({ id, key, parent_key }, index) => {
        const siblings = fields.flatMap((task, place) => (task.parent_key === parent_key ? place : []));
        const [above, below] = [siblings.findLast((place) => place < index), siblings.find((place) => place > index)];
        return (
          <Row key={id} index={index} isSubtask={Boolean(parent_key)}>
            <MenuItem icon={CornerDownRight} onAction={() => add(parent_key ?? key)}>
              Add subtask
            </MenuItem>
            <MenuItem icon={ArrowUp} isDisabled={above === undefined} onAction={() => swap(index, above ?? index)}>
              Move up
            </MenuItem>
            <MenuItem icon={ArrowDown} isDisabled={below === undefined} onAction={() => swap(index, below ?? index)}>
              Move down
            </MenuItem>
            <MenuItem
              icon={Trash}
              isDanger
              isDisabled={!parent_key && siblings.length < 2}
              onAction={() => remove(familyOf(key))}
            >
              {familyOf(key).length > 1 ? "Remove with subtasks" : "Remove"}
            </MenuItem>
          </Row>
        );
      })}
      <Button icon={Plus} className="self-start" onPress={() => add((isSingle && fields[0]?.key) || null)}>
        {isSingle ? "Add subtask" : "Add task"}
      </Button>
    </section>
  );
}
