import { Graph, layout } from "@dagrejs/dagre";
import type { TaskLink } from "../../../../db/model/task-graph";

export const nodeSize = { width: 220, height: 56 };

export interface Position {
  x: number;
  y: number;
}

interface Block {
  width: number;
  height: number;
  positions: [id: string, position: Position][];
}

const gap = 32;
const rankGap = 56;
const shelfWidth = 4 * (nodeSize.width + rankGap);

/** The sets of tasks that links join, in the order of their first tasks. */
function clustersOf(ids: readonly string[], links: readonly TaskLink[]): Set<string>[] {
  const neighbours = new Map(ids.map((id): [string, string[]] => [id, []]));
  for (const { task_id, depends_on_id } of links) {
    neighbours.get(task_id)?.push(depends_on_id);
    neighbours.get(depends_on_id)?.push(task_id);
  }
  const seen = new Set<string>();
  return ids.flatMap((first) => {
    if (seen.has(first)) return [];
    const cluster = new Set([first]);
    for (const id of cluster) {
      seen.add(id);
      for (const next of neighbours.get(id) ?? []) cluster.add(next);
    }
    return [cluster];
  });
}

function blockOf(cluster: Set<string>, links: readonly TaskLink[]): Block {
  if (cluster.size === 1) return { ...nodeSize, positions: [...cluster].map((id) => [id, { x: 0, y: 0 }]) };
  const graph = new Graph().setGraph({ rankdir: "LR", align: "UL", nodesep: 12, edgesep: 4, ranksep: rankGap });
  for (const id of cluster) graph.setNode(id, { ...nodeSize });
  for (const { task_id, depends_on_id } of links) if (cluster.has(task_id)) graph.setEdge(depends_on_id, task_id, {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const cornerOf = ({ x, y }: Position): Position => ({ x: x - nodeSize.width / 2, y: y - nodeSize.height / 2 });
  return { width, height, positions: [...cluster].map((id) => [id, cornerOf(graph.node(id))]) };
}

/**
 * Each set of linked tasks runs from left to right, and the sets follow each other like words on a page, so that
 * a large project grows downwards. The set with the `path` comes first, and tasks without links come last.
 * Every link must join two of the tasks.
 */
export function layOut(
  ids: readonly string[],
  links: readonly TaskLink[],
  path: readonly string[],
): Map<string, Position> {
  const clusters = clustersOf([...path, ...ids], links).sort((a, b) => Number(a.size === 1) - Number(b.size === 1));
  const placed = new Map<string, Position>();
  let [left, top, bottom] = [0, 0, 0];
  for (const [index, cluster] of clusters.entries()) {
    const { width, height, positions } = blockOf(cluster, links);
    const isFirstUnlinked = cluster.size === 1 && (clusters[index - 1]?.size ?? 1) > 1;
    if (left && (left + width > shelfWidth || isFirstUnlinked)) [left, top] = [0, bottom + gap];
    for (const [id, { x, y }] of positions) placed.set(id, { x: left + x, y: top + y });
    left += width + rankGap;
    bottom = Math.max(bottom, top + height);
  }
  return placed;
}
