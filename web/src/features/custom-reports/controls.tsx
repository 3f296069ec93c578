import { ChartColumn, ChartLine, Hash, type LucideIcon, Table2 } from "lucide-react";
import type { ReactElement } from "react";
import {
  type Aggregate,
  aggregates,
  type Display,
  displays,
  intervals,
  isInterval,
  labelOfField,
} from "../../../../db/model/custom-report-words";
import type { ReportDefinition, ReportFields } from "../../../../db/model/custom-reports";
import { entities } from "../../../../db/model/entities";
import { valuesOf } from "../../../../db/model/vocabulary";
import { capitalized } from "../../../../db/model/words";
import type { Params } from "../../data/http";
import { useMe } from "../../data/me";
import { PeriodPicker } from "../../kit/charts/choices";
import { FilterControls } from "../../kit/collection/view-bar";
import { fieldsOf, type RecordKind } from "../../kit/fields";
import { searchWith } from "../../kit/url-state";
import { Button } from "../../ui/button";
import { Select, type SelectProps } from "../../ui/select";
import { changed, startWith } from "./definition";

const displayIcons: Record<Display, LucideIcon> = { table: Table2, bars: ChartColumn, lines: ChartLine, number: Hash };

function Choice(props: SelectProps<string>): ReactElement {
  return <Select {...props} className="w-44 max-md:grow max-md:basis-2/5" />;
}

function option(value: string, label = labelOfField(value)): ReactElement {
  return (
    <option key={value} value={value}>
      {label}
    </option>
  );
}

interface ControlsProps {
  definition: ReportDefinition;
  /** Of every kind of record that the person may report on. */
  offered: readonly ReportFields[];
  fields: ReportFields;
  /** Its filters are those of the records' own list. */
  kind: RecordKind;
  onChange: (definition: ReportDefinition) => void;
}

export function ReportControls({ definition, offered, fields, kind, onChange }: ControlsProps): ReactElement {
  const { entity, measure, group_by, date_field, display = "table" } = definition;
  const change = (values: Partial<ReportDefinition>): void => onChange(changed(definition, values, fields));
  const aggregate = definition.aggregate ?? fields.measures.find(({ name }) => name === measure)?.aggregates[0];
  const filtering = {
    filterFields: fieldsOf(kind, useMe()).filter((field) => field.filtering),
    filters: Object.fromEntries(new URLSearchParams(definition.filters)),
    change: (params: Params) => {
      const values = Object.entries(params).map(([name, value]) => [name, value || undefined]);
      change({ filters: searchWith(Object.fromEntries(values), definition.filters ?? "") });
    },
  };
  return (
    <section aria-label="Definition" className="border-b">
      <div className="flex flex-wrap items-end gap-3 px-4 py-3">
        <Choice
          label="Records"
          value={entity}
          onChange={(picked) => onChange(startWith(offered.find((other) => other.entity === picked) ?? fields))}
        >
          {offered.map((other) => option(other.entity, capitalized(entities[other.entity].plural)))}
        </Choice>
        <Choice
          label="Measure"
          value={measure && `${aggregate} ${measure}`}
          onChange={(picked) => {
            const [how, field] = picked ? picked.split(" ") : [];
            change({ measure: field, aggregate: how as Aggregate | undefined });
          }}
        >
          {option("", `Number of ${entities[entity].plural}`)}
          {fields.measures.map(({ name, aggregates: ways }) => (
            <optgroup key={name} label={labelOfField(name)}>
              {ways.map((how) => option(`${how} ${name}`, `${aggregates[how]} ${labelOfField(name).toLowerCase()}`))}
            </optgroup>
          ))}
        </Choice>
        <Choice label="Group by" value={group_by} onChange={(picked) => change({ group_by: picked || undefined })}>
          {option("", "Nothing")}
          <optgroup label="Field">{fields.groups.map((field) => option(field))}</optgroup>
          <optgroup label="Time">{valuesOf(intervals).map((name) => option(name, intervals[name]))}</optgroup>
        </Choice>
        {date_field && (
          <Choice label="Dated by" value={date_field} onChange={(picked) => change({ date_field: picked })}>
            {fields.dates.map((field) => option(field))}
          </Choice>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1.5 border-t px-4 py-1.5">
        <PeriodPicker chosen={definition} offersAllTime={!isInterval(group_by)} onPick={change} />
        <FilterControls key={entity} of={filtering} />
        <fieldset aria-label="Show as" className="flex gap-0.5 max-md:order-last md:ml-auto">
          {valuesOf(displays).map((name) => (
            <Button
              key={name}
              variant="quiet"
              icon={displayIcons[name]}
              aria-pressed={name === display}
              className="aria-pressed:bg-hover aria-pressed:text-ink"
              onPress={() => change({ display: name })}
            >
              {displays[name]}
            </Button>
          ))}
        </fieldset>
      </div>
    </section>
  );
}
