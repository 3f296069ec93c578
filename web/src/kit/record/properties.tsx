import { Fragment, type ReactElement, type ReactNode } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { Editable } from "../editing/editable";
import { fieldsOf, type RecordKind } from "../fields/field";
import { Section } from "./section";

interface RecordProps {
  kind: RecordKind;
  record: BaseRecord;
}

export function Properties({ kind, record, names }: RecordProps & { names: readonly string[] }): ReactElement {
  return (
    <dl className="grid grid-cols-[7rem_minmax(0,1fr)] items-center gap-y-0.5 px-3 pb-3">
      {fieldsOf(kind, useMe(), names).map((field) => (
        <Fragment key={field.name}>
          <dt className="pl-2 text-muted">{field.label}</dt>
          <dd className="flex">
            <Editable
              kind={kind}
              field={field}
              record={record}
              place="panel"
              className="grow py-1"
              empty={<span className="text-muted">{field.noneLabel ?? "Not set"}</span>}
            />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A long text under its own heading. */
export function TextSection({
  kind,
  record,
  name,
  action,
}: RecordProps & { name: string; action?: ReactNode }): ReactNode {
  const me = useMe();
  const invitation = can(me, "update", kind.entity) ? "Click to write…" : "Nothing written.";
  return fieldsOf(kind, me, [name]).map((field) => (
    <Section key={name} title={field.label} action={action}>
      <Editable
        kind={kind}
        field={field}
        record={record}
        place="panel"
        className="py-1"
        empty={<span className="text-muted">{invitation}</span>}
      />
    </Section>
  ));
}

/** The record's name, which a click edits. */
export function RecordTitle({ kind, record }: RecordProps): ReactNode {
  return fieldsOf(kind, useMe(), ["name"]).map((field) => (
    <Editable
      key={field.name}
      kind={kind}
      field={field}
      record={record}
      place="panel"
      className="in-[aside]:grow in-[aside]:*:whitespace-normal in-[aside]:*:break-words"
    />
  ));
}
