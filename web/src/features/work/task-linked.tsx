import { Plus, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { clientScopeOf } from "../../../../db/model/permissions";
import { taskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { none } from "../../data/groups";
import { messageOf } from "../../data/http";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { ValueOf } from "../../kit/fields/value";
import { Section } from "../../kit/record/section";
import { buttonClass, IconButton } from "../../ui/button";
import { counted } from "../../ui/format";
import { inOpenProjects, taskKind } from "./task-fields";
import { TaskName } from "./task-line";
import { changeLink, sendLink } from "./task-links";

interface TaskPickerProps {
  near: Task;
  except: string[];
  onPick: (id: string) => void;
}

/** Names repeat from project to project, so it looks in the task's own unless told otherwise. */
function TaskPicker({ near, except, onPick }: TaskPickerProps): ReactElement {
  const [isEverywhere, setEverywhere] = useState(false);
  const scope = isEverywhere ? inOpenProjects : { project_id: near.project_id ?? none };
  return (
    <>
      <RecordOptions
        entity="task"
        params={{ ...scope, subtasks: "true" }}
        except={except}
        hintField={isEverywhere ? "project_name" : "parent_name"}
        selected={[]}
        onPick={({ id }) => onPick(id)}
      />
      <label className="flex min-h-control shrink-0 items-center gap-2 border-t px-3 py-1.5 text-muted">
        <input type="checkbox" checked={isEverywhere} onChange={({ target }) => setEverywhere(target.checked)} />
        Look in all open projects
      </label>
    </>
  );
}

const sides = {
  dependency_of: { title: "Depends on", addLabel: "Add dependency" },
  dependent_of: { title: "Needed by", addLabel: "Add dependent" },
};

/** The tasks that this one waits for, or those that wait for it. */
export function LinkedTasks({ task, side }: { task: Task; side: keyof typeof sides }): ReactElement {
  const { title, addLabel } = sides[side];
  const linked = useAllRecords("task", { [side]: task.id, sort: "due_date" });
  const [refusal, setRefusal] = useState<string>();
  const isLimited = clientScopeOf(useMe()) !== null;
  /** The dependent first. */
  const inOrder = <End,>(own: End, other: End): [End, End] => (side === "dependency_of" ? [own, other] : [other, own]);
  const unseen =
    isLimited && side === "dependency_of" && linked.data ? task.dependency_ids.length - linked.data.length : 0;

  const add = (otherId: string): void => {
    const [task_id, depends_on_id] = inOrder(task.id, otherId);
    setRefusal(undefined);
    sendLink({ task_id, depends_on_id }, "added").catch((error: unknown) => setRefusal(messageOf(error)));
  };
  const line = (other: Task): ReactElement | null => {
    const [dependent, dependency] = inOrder(task, other);
    if (!dependent.dependency_ids.includes(dependency.id)) return null;
    const status = taskStatuses[other.status];
    return (
      <li key={other.id} className="group flex items-center gap-2 rounded-md pl-2 hover:bg-subtle">
        <span role="img" aria-label={status} title={status}>
          <ChoiceMark value={other.status} />
        </span>
        <TaskName task={other}>
          {other.project_id !== task.project_id && (
            <span className="truncate text-muted text-xs">{other.project_name}</span>
          )}
        </TaskName>
        <span className="shrink-0 text-muted text-xs">
          <ValueOf kind={taskKind} name="due_date" record={other} />
        </span>
        <IconButton
          label={`Remove the link to ${other.name}`}
          icon={X}
          className="on-hover"
          onPress={() => changeLink({ task_id: dependent.id, depends_on_id: dependency.id }, "removed")}
        />
      </li>
    );
  };

  const addButton = (
    <PickerButton
      label={addLabel}
      className={`${buttonClass("quiet")} px-2 pointer-fine:-my-1`}
      picker={(close) => (
        <TaskPicker
          near={task}
          except={[task.id, ...(linked.data ?? []).map(({ id }) => id)]}
          onPick={(id) => {
            close();
            add(id);
          }}
        />
      )}
    >
      <Plus />
      {addLabel}
    </PickerButton>
  );
  return (
    <Section title={title} action={addButton}>
      <ShortList of={linked}>{(items) => items.map(line)}</ShortList>
      {unseen > 0 && <p className="px-2 text-muted">{counted(unseen, "task")} that you cannot see</p>}
      {refusal && (
        <p role="alert" className="break-words px-2 text-danger">
          {refusal}
        </p>
      )}
    </Section>
  );
}
