import clsx from "clsx";
import { ArrowDown, ArrowUp, Ellipsis, Trash } from "lucide-react";
import { type ReactElement, useState } from "react";
import { limits } from "../../../../db/model/limits";
import type { ChecklistItem, Task } from "../../../../db/model/work";
import type { ChecklistItemPatch } from "../../../../db/model/work-actions";
import { request } from "../../data/http";
import { notifyFailure } from "../../data/messages";
import { sendAction } from "../../data/writes";
import { QuickAdd } from "../../kit/editing/quick-add";
import { Section } from "../../kit/record/section";
import { IconButton } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { notify } from "../../ui/toast";
import { ChecklistTemplateButtons } from "./template-actions";

function send(task: Task, checklist: ChecklistItem[], method: string, path: string, body?: object): Promise<void> {
  return sendAction("task", task.id, { checklist }, () => request(method, `/tasks/${task.id}/checklist${path}`, body));
}

function addItem(task: Task, item: ChecklistItem): Promise<void> {
  return send(task, [...task.checklist.filter(({ id }) => id !== item.id), item], "POST", "", item);
}

function editItem(task: Task, item: ChecklistItem, patch: ChecklistItemPatch): Promise<void> {
  const place = task.checklist.indexOf(item);
  const { index = place, ...values } = patch;
  const checklist = task.checklist.toSpliced(place, 1).toSpliced(index, 0, { ...item, ...values });
  return send(task, checklist, "PATCH", `/${item.id}`, patch);
}

function tellFailure(error: unknown): void {
  notifyFailure("task", "update", error);
}

async function removeItem(task: Task, item: ChecklistItem): Promise<void> {
  const index = task.checklist.indexOf(item);
  const putBack = async (): Promise<void> => {
    await send(task, task.checklist, "POST", "", item);
    await editItem(task, item, { index });
  };
  await send(task, task.checklist.toSpliced(index, 1), "DELETE", `/${item.id}`);
  notify.undoable(`“${item.name}” removed`, () => putBack().catch(tellFailure));
}

function Item({ task, item, index }: { task: Task; item: ChecklistItem; index: number }): ReactElement {
  const [draft, setDraft] = useState<string>();
  const edit = (patch: ChecklistItemPatch): Promise<void> => editItem(task, item, patch).catch(tellFailure);
  const rename = (): void => {
    const name = draft?.trim();
    setDraft(undefined);
    if (!name || name === item.name) return;
    editItem(task, item, { name }).catch((error: unknown) => {
      setDraft(name);
      tellFailure(error);
    });
  };
  return (
    <li className="group flex items-start rounded-md hover:bg-subtle">
      <label className="grid h-control w-8 shrink-0 place-items-center">
        <input
          type="checkbox"
          aria-label={item.name}
          checked={item.is_done}
          onChange={({ target }) => edit({ is_done: target.checked })}
        />
      </label>
      <textarea
        aria-label={`Name of item ${index + 1}`}
        rows={1}
        maxLength={limits.nameLength}
        value={draft ?? item.name}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={() => document.hasFocus() && rename()}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || !["Enter", "Escape"].includes(event.key)) return;
          event.preventDefault();
          if (event.key === "Enter") rename();
          else if (draft === undefined) event.currentTarget.blur();
          else setDraft(undefined);
        }}
        className={clsx(
          "field-sizing-content -ml-1 min-w-0 grow resize-none rounded-md p-1 pointer-coarse:py-3",
          item.is_done && "not-focus:text-muted not-focus:line-through",
        )}
      />
      <Menu trigger={<IconButton label={`Actions for ${item.name}`} icon={Ellipsis} className="on-hover" />}>
        <MenuItem icon={ArrowUp} isDisabled={index === 0} onAction={() => edit({ index: index - 1 })}>
          Move up
        </MenuItem>
        <MenuItem
          icon={ArrowDown}
          isDisabled={index === task.checklist.length - 1}
          onAction={() => edit({ index: index + 1 })}
        >
          Move down
        </MenuItem>
        <MenuItem icon={Trash} isDanger onAction={() => removeItem(task, item).catch(tellFailure)}>
          Remove item
        </MenuItem>
      </Menu>
    </li>
  );
}

export function Checklist({ task }: { task: Task }): ReactElement {
  return (
    <Section title="Checklist" action={<ChecklistTemplateButtons task={task} />}>
      <div>
        <ul className="empty:hidden">
          {task.checklist.map((item, index) => (
            <Item key={item.id} task={task} item={item} index={index} />
          ))}
        </ul>
        <QuickAdd label="Add an item" onAdd={(entry) => addItem(task, { ...entry, is_done: false })} />
      </div>
    </Section>
  );
}
