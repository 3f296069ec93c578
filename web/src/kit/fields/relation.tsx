import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { type EntityName, entities, fieldOf, nameFieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { none } from "../../data/groups";
import { messageOf, type Params } from "../../data/http";
import { fetchRecords } from "../../data/records";
import { useDebounced } from "../../ui/hooks";
import { Avatar } from "../../ui/marks";
import { type Option, OptionList } from "../../ui/option-list";
import { toggled, valuesIn } from "./choice";
import type { FieldKind, FieldOptions } from "./field";

const suggestions = 30;

function useNamed(
  entity: EntityName,
  params: Params,
  isEnabled = true,
): { records?: BaseRecord[]; error: Error | null; isPlaceholderData: boolean } {
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: [entity, "names", params],
    queryFn: ({ signal }) => fetchRecords<BaseRecord>(entity, params, suggestions, signal),
    placeholderData: keepPreviousData,
    enabled: isEnabled,
  });
  return { records: data?.items, error, isPlaceholderData };
}

interface RecordOptionsProps {
  entity: EntityName;
  /** Narrows the records that are offered. */
  params?: Params;
  /** Ids that are not offered. */
  except?: readonly string[];
  /** The field that tells records of one name apart. */
  hintField?: string;
  noneLabel?: string;
  selected: readonly string[];
  isMultiple?: boolean;
  onPick: (option: Option) => void;
}

/** Finds records of any entity by name. */
export function RecordOptions({
  entity,
  params,
  except,
  hintField,
  noneLabel,
  ...list
}: RecordOptionsProps): ReactElement {
  const [text, onChange] = useState("");
  const q = useDebounced(text.trim(), 120);
  const { records, error, isPlaceholderData } = useNamed(entity, {
    ...(entity === "member" && { status: "active" }),
    ...params,
    q,
  });
  const { plural } = entities[entity];
  const found = (records ?? [])
    .filter(({ id }) => !except?.includes(id))
    .map((record) => ({
      id: record.id,
      label: record.name,
      icon: entity === "member" && <Avatar name={record.name} />,
      hint: hintField && String(fieldOf(record, hintField) ?? ""),
    }));
  const options = noneLabel && records && !text ? [{ id: none, label: noneLabel }, ...found] : found;
  const emptyText = error ? messageOf(error) : records ? `No ${plural} found.` : "Loading…";
  return (
    <OptionList
      label={plural}
      options={options}
      search={{ text, onChange, isStale: !records || isPlaceholderData || q !== text.trim() }}
      emptyText={emptyText}
      {...list}
    />
  );
}

export function RecordNames({
  entity,
  ids,
  noneLabel,
  missingLabel = "…",
}: {
  entity: EntityName;
  ids: readonly string[];
  noneLabel?: string;
  /** Stands for a record that is gone. */
  missingLabel?: string;
}): string {
  const set = ids.filter((id) => id !== none);
  const { records, isPlaceholderData } = useNamed(entity, { id: set.slice(0, suggestions).join(",") }, set.length > 0);
  const unnamed = records && !isPlaceholderData ? missingLabel : "…";
  return ids
    .map((id) => (id === none ? noneLabel : (records?.find((record) => record.id === id)?.name ?? unnamed)))
    .join(", ");
}

interface RelationOptions extends FieldOptions {
  noneLabel?: string;
  /** Narrows the records that the picker offers. */
  params?: Params | ((record: object) => Params);
}

export function relation(
  label: string,
  entity: EntityName,
  { params: offered, ...options }: RelationOptions = {},
): FieldKind {
  const noneLabel = options.noneLabel ?? `No ${label.toLowerCase()}`;
  return (name) => {
    const nameField = nameFieldOf(name);
    const toText = (record: object): string => String(fieldOf(record, nameField) ?? "");
    return {
      name,
      label,
      noneLabel,
      width: entity === "member" ? 150 : 200,
      toText,
      Display: ({ record }) => (
        <span className="flex min-w-0 items-center gap-1.5">
          {entity === "member" && <Avatar name={toText(record)} />}
          <span className="truncate">{toText(record)}</span>
        </span>
      ),
      Picker: ({ record, onPick }) => (
        <RecordOptions
          entity={entity}
          params={typeof offered === "function" ? offered(record) : offered}
          except={[String(fieldOf(record, "id"))]}
          noneLabel={options.isRequired ? undefined : noneLabel}
          selected={name in record ? [String(fieldOf(record, name) ?? none)] : []}
          onPick={({ id, label }) =>
            onPick(id === none ? { [name]: null, [nameField]: null } : { [name]: id, [nameField]: label })
          }
        />
      ),
      valuesOfGroup: ({ value, label }) => ({ [name]: value, [nameField]: label }),
      filtering: {
        params: [name],
        Summary: ({ params }) => <RecordNames entity={entity} ids={valuesIn(params[name])} noneLabel={noneLabel} />,
        Editor: ({ params, onChange }) => (
          <RecordOptions
            entity={entity}
            noneLabel={noneLabel}
            isMultiple
            selected={valuesIn(params[name])}
            onPick={({ id }) => onChange({ [name]: toggled(params[name], id) })}
          />
        ),
      },
      ...options,
    };
  };
}
