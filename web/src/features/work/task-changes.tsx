// How a task's history tells of changes to its lists.
import type { ReactElement, ReactNode } from "react";
import type { ChecklistItem, Task } from "../../../../db/model/work";
import { RecordNames } from "../../kit/fields/relation";

interface Sides {
  from: object;
  to: object;
}

function Line({ words, children }: { words: string; children: ReactNode }): ReactElement {
  return (
    <p>
      {words} <span className="text-ink">{children}</span>
    </p>
  );
}

function whatHappened(before: ChecklistItem | undefined, after: ChecklistItem | undefined): string | undefined {
  if (!before) return "added the checklist item";
  if (!after) return "removed the checklist item";
  if (before.is_done !== after.is_done) return after.is_done ? "ticked" : "unticked";
  return before.name === after.name ? undefined : `renamed the checklist item ${before.name} to`;
}

export function ChecklistChange({ from, to }: Sides): ReactNode {
  const itemsOf = (task: object): Map<string, ChecklistItem> =>
    new Map((task as Task).checklist.map((item) => [item.id, item]));
  const [before, after] = [itemsOf(from), itemsOf(to)];
  const lines = [...new Map([...before, ...after])].flatMap(([id, { name }]) => {
    const words = whatHappened(before.get(id), after.get(id));
    return words
      ? [
          <Line key={id} words={words}>
            {name}
          </Line>,
        ]
      : [];
  });
  return lines.length ? lines : <p>reordered the checklist</p>;
}

export function DependencyChange({ from, to }: Sides): ReactNode {
  const [before, after] = [(from as Task).dependency_ids, (to as Task).dependency_ids];
  return Object.entries({
    "made this depend on": after.filter((id) => !before.includes(id)),
    "removed the dependency on": before.filter((id) => !after.includes(id)),
  })
    .filter(([, ids]) => ids.length)
    .map(([words, ids]) => (
      <Line key={words} words={words}>
        <RecordNames entity="task" ids={ids} missingLabel="a deleted or hidden task" />
      </Line>
    ));
}
