import { Bookmark, Download, ListFilter, SlidersHorizontal, X } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { type Entity, entities } from "../../../../db/model/entities";
import { download } from "../../data/download";
import { useMe } from "../../data/me";
import { Button, buttonClass, IconButton } from "../../ui/button";
import { Menu, MenuGroup, MenuItem, MenuSeparator } from "../../ui/menu";
import { Spinner } from "../../ui/states";
import { type Field, fieldsOf } from "../fields/field";
import { PickerButton } from "../fields/picker-button";
import { ImportInto } from "../import-link";
import { SearchInput } from "../search-input";
import type { Collection } from "./use-collection";

const SavedViews = lazy(() => import("./saved-views"));

type Filtered = Pick<Collection, "filterFields" | "filters" | "change">;

function FilterChip({
  of,
  field,
  isNew,
  onClosed,
}: {
  of: Filtered;
  field: Field;
  isNew: boolean;
  onClosed: () => void;
}): ReactNode {
  const [isHeld, setHeld] = useState(false);
  const { filtering } = field;
  const isSet = filtering?.params.some((name) => of.filters[name]);
  // The chip stays while its popover is open, also when the last value has been unticked.
  if (!filtering || !(isSet || isNew || isHeld)) return null;
  return (
    <span className="flex h-control min-w-0 items-center rounded-md border bg-subtle">
      <PickerButton
        label={`Filter by ${field.label.toLowerCase()}`}
        startsOpen={isNew}
        onClickCapture={() => setHeld(true)}
        onClosed={() => {
          setHeld(false);
          onClosed();
        }}
        picker={() => <filtering.Editor params={of.filters} onChange={of.change} />}
        className="flex h-full min-w-0 items-center gap-1.5 rounded-md pl-2"
      >
        <span className="shrink-0 text-muted">{field.label}</span>
        <span className="max-w-56 truncate">{isSet ? <filtering.Summary params={of.filters} /> : "Any"}</span>
      </PickerButton>
      <Button
        variant="quiet"
        icon={X}
        aria-label={`Remove the ${field.label.toLowerCase()} filter`}
        className="!h-full"
        onPress={() => of.change(Object.fromEntries(filtering.params.map((name) => [name, ""])))}
      />
    </span>
  );
}

function FigureChip({ of: { figure, change } }: { of: Collection }): ReactNode {
  return (
    figure && (
      <span className="flex h-control min-w-0 items-center gap-1.5 rounded-md border bg-subtle pl-2">
        <span className="shrink-0 text-muted">Figure</span>
        <span className="max-w-80 truncate">{figure.name}</span>
        <Button
          variant="quiet"
          icon={X}
          aria-label="Remove the figure's filter"
          className="!h-full"
          onPress={() => change(figure.cleared)}
        />
      </span>
    )
  );
}

/** The menu that adds a filter, and a chip for each one that is set. `children` stand before the chips. */
export function FilterControls({ of, children }: { of: Filtered; children?: ReactNode }): ReactElement {
  const [adding, setAdding] = useState<string>();
  return (
    <>
      <Menu
        placement="bottom start"
        trigger={
          <Button variant="quiet" icon={ListFilter}>
            Filter
          </Button>
        }
      >
        {of.filterFields.map(({ name, label }) => (
          // After the menu has given the focus back, or it would take it from the new popover.
          <MenuItem key={name} onAction={() => requestAnimationFrame(() => setAdding(name))}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      <div className="flex min-w-0 gap-1.5 empty:hidden max-md:order-last max-md:basis-full max-md:overflow-x-auto max-md:*:shrink-0 md:flex-wrap">
        {children}
        {of.filterFields.map((field) => (
          <FilterChip
            key={`${field.name} ${adding === field.name}`}
            of={of}
            field={field}
            isNew={adding === field.name}
            onClosed={() => setAdding(undefined)}
          />
        ))}
      </div>
    </>
  );
}

/** Sort and grouping, for a view that has them. */
export function DisplayMenu({ of }: { of: Collection }): ReactElement {
  const fields = fieldsOf(of.kind, useMe());
  const sortName = of.sort?.replace(/^-/, "") ?? "";
  const direction = of.sort === sortName ? "Ascending" : "Descending";
  const groups = of.filterFields.filter(({ valuesOfGroup }) => valuesOfGroup);
  return (
    <Menu trigger={<IconButton label="Sort and group" icon={SlidersHorizontal} />}>
      <MenuGroup title="Sort by" selected={`sort ${sortName}`}>
        {fields
          .filter(({ isSortable }) => isSortable)
          .map(({ name, label }) => (
            <MenuItem
              key={name}
              id={`sort ${name}`}
              hint={name === sortName ? direction : undefined}
              onAction={() => of.change({ sort: of.sort === name ? `-${name}` : name })}
            >
              {label}
            </MenuItem>
          ))}
      </MenuGroup>
      <MenuSeparator />
      <MenuGroup title="Group by" selected={`group ${of.group?.name ?? ""}`}>
        {[{ name: "", label: "Nothing" }, ...groups].map(({ name, label }) => (
          <MenuItem key={name} id={`group ${name}`} onAction={() => of.change({ group: name })}>
            {label}
          </MenuItem>
        ))}
      </MenuGroup>
    </Menu>
  );
}

interface ViewBarProps {
  of: Collection;
  /** For a list of something that is no entity. */
  list?: Pick<Entity, "path" | "plural">;
  /** Stands first, such as the tabs of the page's views. */
  leading?: ReactNode;
  /** Further controls, at the right. */
  children?: ReactNode;
}

export function ViewBar({ of, list, leading, children }: ViewBarProps): ReactElement {
  const { path, plural } = list ?? entities[of.kind.entity];
  return (
    <div className="flex flex-wrap items-center gap-1.5 border-b px-3 py-1.5">
      {leading}
      <SearchInput
        label={`Search ${plural}`}
        value={of.filters.q ?? ""}
        onChange={(q) => of.change({ q }, { replace: true })}
      />
      <FilterControls of={of}>
        <FigureChip of={of} />
      </FilterControls>
      <div className="ml-auto flex items-center gap-0.5">
        <PickerButton
          label="Saved views"
          className={`${buttonClass("quiet")} min-w-control md:px-2.5`}
          picker={(close) => (
            <div className="flex w-80 max-w-full flex-col">
              <Suspense fallback={<Spinner />}>
                <SavedViews onClose={close} />
              </Suspense>
            </div>
          )}
        >
          <Bookmark />
          <span className="max-md:sr-only">Saved views</span>
        </PickerButton>
        {children}
        {!list && <ImportInto of={of} />}
        <IconButton
          label="Export as CSV"
          icon={Download}
          onPress={() => download(path, { ...of.params, sort: of.sort, format: "csv" }, `${path.slice(1)}.csv`)}
        />
      </div>
    </div>
  );
}
