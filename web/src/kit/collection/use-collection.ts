import { useMemo } from "react";
import type { EntityName } from "../../../../db/model/entities";
import type { Params } from "../../data/http";
import { useMe } from "../../data/me";
import { type Field, fieldsOf, type RecordKind } from "../fields/field";
import { useOpenRecord, useUrlParams } from "../url-state";
import { type OpenedFigure, openedFigure } from "./figure-params";

export interface CollectionOptions {
  /** Filters that are part of the page, such as the project on a project's page. */
  fixed?: Params;
  /** Filters, `sort` and `group` that hold until the address says otherwise. */
  defaults?: Params;
}

/** A page's records, and the view of them that its address holds. */
export interface Collection<Entity extends EntityName = EntityName> {
  kind: RecordKind<Entity>;
  /** Those that can still be filtered by. */
  filterFields: Field[];
  /** The filters and `q` that the person can change. */
  filters: Params;
  /** Set while a report's figure narrows the records further than `filters` shows. */
  figure: OpenedFigure | undefined;
  /** All that narrows the records, for the API. */
  params: Params;
  sort: string | undefined;
  group: Field | undefined;
  /** Whether the person has narrowed the view beyond the page's defaults. */
  isNarrowed: boolean;
  /** An empty value clears a filter, the sort or the grouping. */
  change: (changes: Params, options?: { replace?: boolean }) => void;
  /** Back to the page's defaults. */
  clearFilters: () => void;
  openId: string | undefined;
  open: (id: string | undefined) => void;
}

export function useCollection<Entity extends EntityName>(
  kind: RecordKind<Entity>,
  options: CollectionOptions = {},
): Collection<Entity> {
  const me = useMe();
  const [url, setUrl] = useUrlParams();
  const optionsKey = JSON.stringify(options);
  const open = useOpenRecord();

  return useMemo(() => {
    const { fixed = {}, defaults: usual = {} }: CollectionOptions = JSON.parse(optionsKey);
    // The page's own filters would hide some of a figure's records.
    const defaults: Params = url.has("figure") ? { sort: usual.sort, group: usual.group } : usual;
    const read = (name: string): string | undefined => (url.get(name) ?? defaults[name]) || undefined;
    const fields = fieldsOf(kind, me);
    const filterFields = fields.filter(({ name, filtering }) => filtering && !(name in fixed));
    const names = ["q", ...filterFields.flatMap(({ filtering }) => filtering?.params ?? [])];
    const filters = Object.fromEntries(names.map((name) => [name, read(name)]));
    const figure = openedFigure(url, names);
    const resolved = filterFields.flatMap(({ filtering }) =>
      (filtering?.params ?? []).map((name) => {
        const value = filters[name];
        return [name, value && (filtering?.resolve?.(value, me.workspace.today) ?? value)];
      }),
    );
    // A value that is the default anyway stays out of the address; a cleared default stays in, empty.
    const change: Collection["change"] = (changes, how) =>
      setUrl(
        Object.fromEntries(
          Object.entries(changes).map(([name, value = ""]) => [
            name,
            value === (defaults[name] ?? "") ? undefined : value,
          ]),
        ),
        how,
      );
    return {
      kind,
      filterFields,
      filters,
      figure,
      params: { ...figure?.filters, ...filters, ...Object.fromEntries(resolved), ...fixed },
      sort: read("sort"),
      group: fields.find(({ name, valuesOfGroup }) => valuesOfGroup && name === read("group")),
      isNarrowed: Boolean(figure) || names.some((name) => filters[name] && filters[name] !== defaults[name]),
      change,
      clearFilters: () =>
        change({ ...figure?.cleared, ...Object.fromEntries(names.map((name) => [name, defaults[name]])) }),
      openId: url.get("open") ?? undefined,
      open,
    };
  }, [kind, me, url, setUrl, optionsKey, open]);
}
