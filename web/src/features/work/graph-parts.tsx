import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from "@xyflow/react";
import clsx from "clsx";
import { Link2, Unlink } from "lucide-react";
import { memo, type ReactElement } from "react";
import { can } from "../../../../db/model/permissions";
import type { Task } from "../../../../db/model/work";
import { useMe } from "../../data/me";
import { ValueOf } from "../../kit/fields/value";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { nodeSize } from "./graph-layout";
import { LinksDialog } from "./graph-links-dialog";
import { taskKind } from "./task-fields";
import { changeLink } from "./task-links";
import { TaskStateMarks } from "./timeline-marks";

export type TaskNode = Node<{
  task: Task;
  projectId: string;
  isCritical: boolean;
  isOpen: boolean;
  onOpen: (id: string) => void;
}>;

const handleClass = "!size-3 !bg-surface rounded-full border-2 border-edge hover:border-accent pointer-coarse:!size-5";

function TaskBox({ data: { task, projectId, isCritical, isOpen, onOpen } }: NodeProps<TaskNode>): ReactElement {
  const canLink = can(useMe(), "update", "task");
  const home = task.project_id === projectId ? task.parent_name : (task.project_name ?? "No project");
  return (
    <div
      data-task={task.id}
      className={clsx(
        "group pointer-events-auto relative flex size-full flex-col justify-center gap-0.5 rounded-lg border px-3 text-ink",
        isCritical && "border-accent ring-1 ring-accent",
        isOpen ? "bg-accent-soft" : "bg-raised",
        task.project_id !== projectId && "border-edge border-dashed",
      )}
    >
      <button
        type="button"
        title={task.name}
        onClick={() => onOpen(task.id)}
        className="truncate text-left font-medium outline-none after:absolute after:inset-0 after:rounded-lg focus-visible:after:outline-2 focus-visible:after:outline-accent focus-visible:after:outline-offset-2"
      >
        {task.name}
      </button>
      <div className="flex items-center gap-1.5 whitespace-nowrap pr-5 text-muted text-xs">
        <TaskStateMarks record={task} />
        {home ? <span className="truncate">{home}</span> : <ValueOf kind={taskKind} name="due_date" record={task} />}
        {isCritical && <span className="font-medium text-accent">Critical</span>}
      </div>
      {canLink && (
        <button
          type="button"
          aria-label={`Links of ${task.name}`}
          title="Edit links"
          onClick={() => openDialog(<LinksDialog projectId={projectId} taskId={task.id} />)}
          className="on-hover absolute right-2 bottom-1 grid size-6 place-items-center rounded-md text-muted hover:bg-hover pointer-coarse:bottom-0 pointer-coarse:size-9"
        >
          <Link2 />
        </button>
      )}
      {/* While a link is drawn, the whole box takes its end. */}
      <Handle
        type="target"
        position={Position.Left}
        isConnectableStart={false}
        className={clsx(handleClass, "in-data-linking:after:absolute after:-top-6 after:left-0 after:h-14 after:w-56")}
      />
      <Handle type="source" position={Position.Right} className={handleClass} />
    </div>
  );
}

const longestCurve = 4 * nodeSize.height;

function LinkLine(props: EdgeProps<Edge>): ReactElement {
  // Many long curves from one task would be a smear; as steps they share one trunk.
  const [path, x, y] =
    Math.abs(props.targetY - props.sourceY) > longestCurve ? getSmoothStepPath(props) : getBezierPath(props);
  return (
    <>
      <BaseEdge path={path} style={props.style} markerEnd={props.markerEnd} />
      {props.selected && (
        <EdgeLabelRenderer>
          <div style={{ left: x, top: y }} className="nopan -translate-1/2 pointer-events-auto absolute z-[1002]">
            <Button
              icon={Unlink}
              className="text-ink shadow-float"
              onPress={() => changeLink({ task_id: props.target, depends_on_id: props.source }, "removed")}
            >
              Remove link
            </Button>
          </div>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

export const nodeTypes = { task: memo(TaskBox) };
export const edgeTypes = { link: memo(LinkLine) };
