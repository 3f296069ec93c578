// What the screens of several steps share.
import type { ReactElement, ReactNode } from "react";
import { type EntityName, nameFieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Vocabulary } from "../../../../db/model/vocabulary";
import { useMe } from "../../data/me";
import type { Loaded } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { fieldsOf, type RecordKind } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { RecordPlaceholder } from "../../kit/record/record-menu";
import { StepForm, type StepProps } from "./step-form";

interface RecordStepProps {
  of: StepProps;
  kind: RecordKind;
  record: BaseRecord;
  names: readonly string[];
}

/** A step that edits some fields of a record. */
export function RecordStep({ of, kind, record, names }: RecordStepProps): ReactElement {
  const fields = fieldsOf(kind, useMe(), names).map((field) => ({
    placeholder: field.typing && field.noneLabel?.replace("Not set. ", ""),
    ...field,
  }));
  return (
    <StepForm of={of} fields={fields} initial={valuesOf(record, [...names, ...names.map(nameFieldOf)])}>
      <FormFields fields={fields} focusesFirst={false} />
    </StepForm>
  );
}

interface WithListProps<Item> {
  entity: EntityName;
  of: Loaded<Item[]>;
  children: (items: Item[]) => ReactNode;
}

/** For a form whose choices and defaults come from a list. */
export function WithList<Item>({ entity, of, children }: WithListProps<Item>): ReactNode {
  return of.data ? children(of.data) : <RecordPlaceholder entity={entity} loaded={of} />;
}

export function optionsOf(records: readonly BaseRecord[]): Vocabulary {
  return Object.fromEntries(records.map(({ id, name }) => [id, name]));
}
