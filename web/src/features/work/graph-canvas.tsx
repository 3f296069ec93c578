import "@xyflow/react/base.css";
import { type Edge, MarkerType, MiniMap, ReactFlow, useReactFlow } from "@xyflow/react";
import { Maximize, Minus, Plus, Search } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { can } from "../../../../db/model/permissions";
import type { TaskLink } from "../../../../db/model/task-graph";
import { useMe } from "../../data/me";
import { PickerButton } from "../../kit/fields/picker-button";
import { buttonClass, IconButton } from "../../ui/button";
import { useIsPhone, useShortcut } from "../../ui/hooks";
import type { TaskGraph } from "./graph-data";
import { layOut, nodeSize } from "./graph-layout";
import { GraphTaskOptions } from "./graph-links-dialog";
import { edgeTypes, nodeTypes, type TaskNode } from "./graph-parts";
import { changeLink } from "./task-links";

interface CanvasProps extends TaskGraph {
  projectId: string;
  /** From its first task to its last. */
  criticalIds: readonly string[];
  openId: string | undefined;
  onOpen: (id: string) => void;
}

const keyOf = ({ depends_on_id, task_id }: TaskLink): string => `${depends_on_id} ${task_id}`;
// A large graph opens at a size that can be read, rather than whole.
const firstViewport = { x: 32, y: 76, zoom: 1 };
const mappedFrom = 20;

function isOnPath({ task_id, depends_on_id }: TaskLink, path: readonly string[]): boolean {
  return path[path.indexOf(task_id) - 1] === depends_on_id;
}

/** Must stand in a `ReactFlowProvider`. */
export function GraphCanvas({ tasks, links, projectId, criticalIds, openId, onOpen }: CanvasProps): ReactElement {
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const canLink = can(useMe(), "update", "task");
  const isPhone = useIsPhone();
  const [selectedKey, setSelectedKey] = useState<string>();
  const [isLinking, setLinking] = useState(false);

  // Laying out is slow, so it waits for a change of shape, which a rename or a new status is not.
  const shape = JSON.stringify([tasks.map(({ id }) => id), links, criticalIds]);
  const positions = useMemo(() => layOut(...(JSON.parse(shape) as Parameters<typeof layOut>)), [shape]);
  const nodes = useMemo(() => {
    const byId = new Map(tasks.map((task) => [task.id, task]));
    return [...positions].flatMap(([id, position]): TaskNode[] => {
      const task = byId.get(id);
      const state = { projectId, isCritical: criticalIds.includes(id), isOpen: id === openId, onOpen };
      return task ? [{ id, type: "task", position, ...nodeSize, measured: nodeSize, data: { task, ...state } }] : [];
    });
  }, [tasks, positions, projectId, criticalIds, openId, onOpen]);
  const edges = useMemo(
    () =>
      // The critical links are drawn last, and so lie on top.
      links
        .toSorted((a, b) => Number(isOnPath(a, criticalIds)) - Number(isOnPath(b, criticalIds)))
        .map((link): Edge => {
          const [id, source, target] = [keyOf(link), link.depends_on_id, link.task_id];
          const isCritical = isOnPath(link, criticalIds);
          const color = `var(--color-${id === selectedKey ? "ink" : isCritical ? "accent" : "muted"})`;
          return {
            id,
            source,
            target,
            type: "link",
            selected: id === selectedKey,
            domAttributes: { "aria-hidden": true },
            style: { stroke: color, strokeWidth: isCritical ? 2 : 1 },
            markerEnd: { type: MarkerType.ArrowClosed, color, width: 20, height: 20, markerUnits: "userSpaceOnUse" },
          };
        }),
    [links, criticalIds, selectedKey],
  );
  const selected = links.find((link) => keyOf(link) === selectedKey);
  useShortcut("delete", selected && (() => changeLink(selected, "removed")));

  const centre = (id: string): void => {
    const { x, y } = positions.get(id) ?? { x: 0, y: 0 };
    void flow.setCenter(x + nodeSize.width / 2, y + nodeSize.height / 2, { zoom: Math.max(flow.getZoom(), 0.8) });
  };
  const reveal = (id: string | undefined): void => {
    const [position, bounds] = [positions.get(id ?? ""), frame.current?.getBoundingClientRect()];
    if (!id || !position || !bounds) return;
    const { x, y, zoom } = flow.getViewport();
    const [left, top] = [x + position.x * zoom, y + position.y * zoom];
    const [right, bottom] = [left + nodeSize.width * zoom, top + nodeSize.height * zoom];
    if (left < 0 || top < 0 || right > bounds.width || bottom > bounds.height) centre(id);
  };

  // A new link lays the graph out anew, which can take its tasks out of sight.
  const followedId = useRef<string>(undefined);
  const follow = useEffectEvent(() => {
    reveal(followedId.current);
    followedId.current = undefined;
  });
  useEffect(() => void (positions.size && follow()), [positions]);

  const finder = (close: () => void): ReactElement => (
    <GraphTaskOptions
      tasks={tasks}
      onPick={(id) => {
        close();
        centre(id);
        // After the popover has given the focus back.
        requestAnimationFrame(() =>
          frame.current?.querySelector<HTMLElement>(`[data-task="${id}"] button`)?.focus({ preventScroll: true }),
        );
      }}
    />
  );
  return (
    <div
      ref={frame}
      data-linking={isLinking || undefined}
      onFocusCapture={({ target }) =>
        target.matches(":focus-visible") && reveal(target.closest<HTMLElement>("[data-task]")?.dataset.task)
      }
      className="relative isolate min-h-0 grow basis-0 [--xy-attribution-background-color:transparent] [--xy-background-color:var(--color-subtle)] [--xy-connectionline-stroke:var(--color-accent)] [&_.react-flow\_\_attribution_a]:!text-muted"
    >
      <div className="floating absolute top-3 left-8 z-10 flex p-0.5">
        <PickerButton label="Find a task" picker={finder} className={`${buttonClass("quiet")} px-2`}>
          <Search />
          Find a task
        </PickerButton>
        <IconButton label="Zoom out" icon={Minus} onPress={() => flow.zoomOut()} />
        <IconButton label="Zoom in" icon={Plus} onPress={() => flow.zoomIn()} />
        <IconButton label="Show all" icon={Maximize} onPress={() => flow.fitView({ maxZoom: 1 })} />
      </div>
      <ReactFlow
        aria-label="Dependencies"
        {...{ nodes, edges, nodeTypes, edgeTypes }}
        className="!absolute inset-0 ![color-scheme:inherit]"
        defaultViewport={firstViewport}
        minZoom={0.05}
        maxZoom={1.5}
        panOnScroll
        elevateEdgesOnSelect={false}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        nodesConnectable={canLink}
        onConnectStart={() => setLinking(true)}
        onConnectEnd={() => setLinking(false)}
        isValidConnection={({ source, target }) => source !== target}
        onConnect={({ source, target }) => {
          followedId.current = target;
          void changeLink({ task_id: target, depends_on_id: source }, "added");
        }}
        onEdgeClick={(_, { id }) => setSelectedKey(canLink ? id : undefined)}
        onPaneClick={() => setSelectedKey(undefined)}
      >
        {!isPhone && tasks.length >= mappedFrom && (
          <MiniMap<TaskNode>
            pannable
            position="bottom-left"
            ariaLabel="Map of the whole graph"
            bgColor="var(--color-raised)"
            maskColor="color-mix(in srgb, var(--color-muted) 18%, transparent)"
            nodeColor={({ data }) => `var(--color-${data.isCritical ? "accent" : "edge"})`}
            style={{ width: 110, height: 190 }}
            className="overflow-hidden rounded-lg border"
          />
        )}
      </ReactFlow>
    </div>
  );
}
