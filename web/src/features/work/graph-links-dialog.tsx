import { Plus, X } from "lucide-react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import type { TaskLink } from "../../../../db/model/task-graph";
import type { Task } from "../../../../db/model/work";
import { PickerButton } from "../../kit/fields/picker-button";
import { buttonClass, IconButton } from "../../ui/button";
import { Dialog, DialogBody } from "../../ui/dialog";
import { OptionList } from "../../ui/option-list";
import { useTaskGraph } from "./graph-data";
import { changeLink } from "./task-links";
import { TaskStateMarks } from "./timeline-marks";

const suggestions = 50;

/** Finds one of the graph's tasks by its name. */
export function GraphTaskOptions({
  tasks,
  onPick,
}: {
  tasks: readonly Task[];
  onPick: (id: string) => void;
}): ReactElement {
  const [text, onChange] = useState("");
  const options = tasks
    .filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()))
    .slice(0, suggestions)
    .map(({ id, name }) => ({ id, label: name }));
  return (
    <OptionList
      label="tasks"
      options={options}
      selected={[]}
      search={{ text, onChange }}
      onPick={({ id }) => onPick(id)}
    />
  );
}

interface SideProps {
  title: string;
  addLabel: string;
  others: readonly Task[];
  isLinked: (other: Task) => boolean;
  linkWith: (id: string) => TaskLink;
}

function Side({ title, addLabel, others, isLinked, linkWith }: SideProps): ReactElement {
  const section = useRef<HTMLElement>(null);
  const remove = (id: string): void => {
    // The pressed button is about to go.
    section.current?.querySelector<HTMLElement>("[aria-haspopup]")?.focus();
    void changeLink(linkWith(id), "removed");
  };
  const picker = (close: () => void): ReactElement => (
    <GraphTaskOptions
      tasks={others.filter((other) => !isLinked(other))}
      onPick={(id) => {
        close();
        void changeLink(linkWith(id), "added");
      }}
    />
  );
  return (
    <section ref={section} aria-label={title}>
      <h3 className="font-semibold">{title}</h3>
      <ul>
        {others.filter(isLinked).map((other) => (
          <li key={other.id} className="flex items-center gap-1.5 border-b py-0.5">
            <TaskStateMarks record={other} />
            <span className="grow truncate">{other.name}</span>
            <IconButton label={`Remove the link with ${other.name}`} icon={X} onPress={() => remove(other.id)} />
          </li>
        ))}
      </ul>
      <PickerButton label={addLabel} picker={picker} className={`${buttonClass("quiet")} mt-1 -ml-2 px-2`}>
        <Plus />
        {addLabel}
      </PickerButton>
    </section>
  );
}

/** Drawing and removing a task's links without a drag. */
export function LinksDialog({ projectId, taskId }: { projectId: string; taskId: string }): ReactNode {
  const tasks = useTaskGraph(projectId).data?.tasks ?? [];
  const task = tasks.find(({ id }) => id === taskId);
  if (!task) return null;
  const others = tasks.filter((other) => other !== task);
  return (
    <Dialog title={`Links of ${task.name}`}>
      <DialogBody>
        <Side
          title="Waits for"
          addLabel="Add a task that it waits for"
          others={others}
          isLinked={({ id }) => task.dependency_ids.includes(id)}
          linkWith={(id) => ({ task_id: taskId, depends_on_id: id })}
        />
        <Side
          title="Holds up"
          addLabel="Add a task that it holds up"
          others={others}
          isLinked={({ dependency_ids }) => dependency_ids.includes(taskId)}
          linkWith={(id) => ({ task_id: id, depends_on_id: taskId })}
        />
      </DialogBody>
    </Dialog>
  );
}
