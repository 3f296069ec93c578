import { DndContext, DragOverlay, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Plus } from "lucide-react";
import { Fragment, memo, type ReactElement, type ReactNode, useCallback, useMemo, useRef, useState } from "react";
import type { EntityName } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import type { Records } from "../../../../db/model/records";
import { type GroupName, none, type RecordGroup, useGroups } from "../../data/groups";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { IconButton } from "../../ui/button";
import { ChoiceList } from "../../ui/option-list";
import { AnchoredPopover } from "../../ui/popover";
import { CutNotice, GroupTitle, groupName, MoreLoader, placeholderFor } from "../collection/parts";
import type { Collection } from "../collection/use-collection";
import { valuesIn } from "../fields/choice";
import type { Field } from "../fields/field";
import { Card, type CardDetails, cardClass, FlyingCard } from "./card";
import { DragSurface } from "./drag-surface";
import { type Held, othersIn } from "./drop";
import { useCardMoves } from "./use-card-moves";

const boardClass = "relative flex min-h-0 grow basis-0 gap-2 overflow-x-auto p-3";
const columnClass = "flex w-72 min-w-56 flex-col rounded-xl bg-subtle contain-strict max-md:shrink-0";

const skeleton = (
  <div role="status" aria-label="Loading" className={boardClass}>
    {[1, 2, 3, 4].map((column) => (
      <div key={column} className={clsx(columnClass, "gap-1.5 p-2 pt-10")}>
        <div className={clsx(cardClass, "h-20 motion-safe:animate-pulse")} />
      </div>
    ))}
  </div>
);

function showMarker(marker: HTMLElement | null): void {
  marker?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function DropMarker({ isFollowed }: { isFollowed: boolean }): ReactElement {
  return (
    <li
      aria-hidden
      ref={isFollowed ? showMarker : undefined}
      className="-mt-1 mb-0.5 h-0.5 scroll-m-10 rounded-full bg-accent"
    />
  );
}

function CardList({ id, children }: { id: string; children: ReactNode }): ReactElement {
  // Being a drop target makes dnd-kit scroll the list when a card is held near its ends.
  const { setNodeRef } = useDroppable({ id });
  return (
    <ul ref={setNodeRef} className="relative grow overflow-y-auto px-2 pt-1 pb-0.5 contain-strict">
      {children}
    </ul>
  );
}

interface HeaderProps {
  field: Field;
  group: RecordGroup<unknown>;
  onAdd: ((values: Values) => void) | undefined;
}

// A move makes every group anew, and changes no more of these than two counts.
const AddButton = memo(
  ({ field, group, onAdd }: HeaderProps): ReactNode =>
    onAdd && (
      <IconButton
        label={`Add to ${groupName(field, group)}`}
        icon={Plus}
        onPress={() => onAdd(field.valuesOfGroup?.(group) ?? {})}
      />
    ),
  (a, b) => a.onAdd === b.onAdd && a.field === b.field && a.group.label === b.group.label,
);

function ColumnHeader(props: HeaderProps): ReactElement {
  const { field, group } = props;
  return (
    <header className="flex h-9 shrink-0 items-center justify-between pr-1.5 pl-3 pointer-coarse:h-11">
      <h2 className="min-w-0" title={groupName(field, group)}>
        <GroupTitle field={field} group={group} />
      </h2>
      <AddButton {...props} />
    </header>
  );
}

export interface BoardProps<Entity extends EntityName> {
  of: Collection<Entity>;
  /** The field whose values are the columns. Dropping a card sets it. */
  by: string;
  /** `position` lets people order the cards by hand. */
  sort: string;
  /** Columns to show in this order, even while they are empty. Keep the array the same between renders. */
  columns?: readonly GroupName[];
  /** What a card shows below its name. */
  Details: CardDetails<Records[Entity]>;
  empty: ReactElement;
  /** Adds a record with a column's values. */
  onAdd?: (values: Values) => void;
  /** Stands below a column's title. */
  ColumnNote?: (props: { group: RecordGroup<Records[Entity]> }) => ReactNode;
}

export function Board<Entity extends EntityName>({
  of,
  by,
  sort,
  columns,
  Details,
  empty,
  onAdd,
  ColumnNote,
}: BoardProps<Entity>): ReactElement {
  type Item = Records[Entity];
  const { kind } = of;
  const field = kind.fields.find(({ name }) => name === by) as Field;
  const allowed = of.params[by];
  const wanted = useMemo(
    () => columns?.filter(({ value }) => !allowed || valuesIn(allowed).includes(value ?? none)),
    [columns, allowed],
  );
  const grouped = useGroups<Item>(kind.entity, { ...of.params, sort }, field, wanted);
  const listed = grouped.data ?? [];
  // What a filter finds must not hide behind a row of empty columns.
  const groups = columns && of.isNarrowed ? listed.toSorted((a, b) => Number(!a.count) - Number(!b.count)) : listed;
  const isOrdered = sort === "position";
  const canMove = can(useMe(), "update", kind.entity);
  const board = useRef<HTMLElement>(null);
  const { lift, announcement, move, dnd, onKeyDown } = useCardMoves(board, kind, field, groups, canMove, isOrdered);
  const [menu, setMenu] = useState<Held<Item> & { anchor: HTMLElement }>();
  const openMenu = useCallback((held: Held<Item>, anchor: HTMLElement) => setMenu({ ...held, anchor }), []);

  const placeholder = placeholderFor({ of, grouped, empty, skeleton });
  if (placeholder) return placeholder;

  const column = (group: RecordGroup<Item>): ReactElement => {
    const name = groupName(field, group);
    const isTarget = lift?.spot?.column === group.key;
    const marker = isTarget && isOrdered && <DropMarker key={lift.spot?.index} isFollowed={lift.by === "keyboard"} />;
    const belowMarker = lift?.spot && othersIn(group, lift.record.id)[lift.spot.index];
    return (
      <section
        key={group.key}
        data-column={group.key}
        aria-label={name}
        ref={isTarget && !isOrdered && lift.by === "keyboard" ? showMarker : undefined}
        className={clsx(columnClass, columns && "shrink-0", isTarget && "ring-1 ring-accent")}
      >
        <ColumnHeader field={field} group={group} onAdd={onAdd} />
        {ColumnNote && <ColumnNote group={group} />}
        <CardList id={group.key}>
          {group.items.map((record) => (
            <Fragment key={record.id}>
              {record === belowMarker && marker}
              <Card
                record={record}
                from={group.key}
                Details={Details}
                isLifted={record.id === lift?.record.id}
                isOpen={record.id === of.openId}
                onOpen={of.open}
                onMenu={canMove ? openMenu : undefined}
              />
            </Fragment>
          ))}
          {!belowMarker && marker}
          {group.hasMore && (
            <li>
              <MoreLoader loadedCount={group.items.length} onSeen={() => grouped.loadMore(group.key)} />
            </li>
          )}
        </CardList>
      </section>
    );
  };

  const moveByMenu = (held: Held<Item>, key: string): void => {
    setMenu(undefined);
    move(held, { column: key, index: 0 });
  };
  return (
    <DndContext {...dnd}>
      <CutNotice grouped={grouped} />
      <DragSurface ref={board} aria-label="Board" isDisabled={!canMove} onKeyDown={onKeyDown} className={boardClass}>
        {groups.map(column)}
      </DragSurface>
      <DragOverlay dropAnimation={null}>
        {lift?.by === "pointer" && <FlyingCard record={lift.record} Details={Details} />}
      </DragOverlay>
      {menu && (
        <AnchoredPopover label="Move to" anchor={{ current: menu.anchor }} onClose={() => setMenu(undefined)}>
          <p className="px-3 pt-2 text-muted text-xs">{isOrdered ? "Move to the top of" : "Move to"}</p>
          <ChoiceList
            label="Move to"
            options={groups.map((group) => ({ id: group.key, label: groupName(field, group) }))}
            selected={field.groupsOf?.(menu.record) ?? [menu.from]}
            onPick={({ id }) => moveByMenu(menu, id)}
          />
        </AnchoredPopover>
      )}
      <p id="board-keys" hidden>
        Press Space to pick up this card.
      </p>
      <p aria-live="assertive" className="sr-only">
        {announcement}
      </p>
    </DndContext>
  );
}
