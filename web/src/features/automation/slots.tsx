// The blanks of a rule's sentence. Each is named by its path in the rule, where its fault is found.
import clsx from "clsx";
import { Braces, ChevronDown } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, use, useRef } from "react";
import { placeholders } from "../../../../db/model/automation/actions";
import type { EntityName } from "../../../../db/model/entities";
import { none } from "../../data/groups";
import type { Params } from "../../data/http";
import { ChoiceMark } from "../../kit/fields/marks";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { IconButton } from "../../ui/button";
import { type ControlProps, Labelled } from "../../ui/labelled";
import { Menu, MenuItem } from "../../ui/menu";
import { ChoiceList, type Option } from "../../ui/option-list";
import type { Faults } from "./rule-draft";
import { Names } from "./sentence";

export const BuilderContext = createContext<{ faults: Faults; isReadOnly: boolean }>({ faults: {}, isReadOnly: true });

interface SlotProps {
  path: string;
  /** Another part of the rule that it edits. */
  alsoFor?: string;
  /** For screen readers: the words around a blank say what it is. */
  label: string;
}

interface FrameProps extends SlotProps {
  className?: string;
  showsLabel?: boolean;
  children: (control: ControlProps & { disabled: boolean }) => ReactNode;
}

function Slot({ path, alsoFor, label, className, showsLabel, children }: FrameProps): ReactElement {
  const { faults, isReadOnly } = use(BuilderContext);
  const error = Object.entries(faults).find(([at]) =>
    [path, alsoFor].some((own) => `${at}.`.startsWith(`${own}.`)),
  )?.[1];
  return (
    <Labelled {...{ label, error }} hidesLabel={!showsLabel} className={clsx("max-w-full", className)}>
      {(control) => children({ ...control, disabled: isReadOnly })}
    </Labelled>
  );
}

/** Words between the blanks. */
export function Word({ children }: { children: ReactNode }): ReactElement {
  return <span className="flex min-h-control items-center text-muted">{children}</span>;
}

interface PickSlotProps extends SlotProps {
  /** Shown while nothing is chosen. */
  prompt?: string;
  picker: (close: () => void) => ReactNode;
  children: ReactNode;
}

export function PickSlot({ prompt, picker, children, ...slot }: PickSlotProps): ReactElement {
  return (
    <Slot {...slot}>
      {(control) => (
        <PickerButton
          {...control}
          picker={picker}
          label={slot.label}
          aria-labelledby={`${control.id}-name ${control.id}-value`}
          className={clsx(
            "flex min-h-control max-w-full items-center gap-1 self-start rounded-md border px-2 py-0.5 text-left font-medium transition-colors enabled:hover:border-accent aria-expanded:border-accent aria-invalid:border-danger",
            children ? "border-transparent bg-accent-soft" : "border-edge border-dashed font-normal text-muted",
          )}
        >
          <span id={`${control.id}-name`} hidden>
            {slot.label}
          </span>
          <span id={`${control.id}-value`} className="flex min-w-0 items-center gap-1.5 wrap-anywhere">
            {children || (prompt ?? `Choose ${slot.label.toLowerCase()}`)}
          </span>
          {!control.disabled && <ChevronDown className="text-muted" />}
        </PickerButton>
      )}
    </Slot>
  );
}

export function optionsOf(vocabulary: Readonly<Record<string, string>>): Option[] {
  return Object.entries(vocabulary).map(([id, label]) => ({ id, label, icon: <ChoiceMark value={id} /> }));
}

interface ChoiceSlotProps<Value> extends SlotProps, Pick<PickSlotProps, "prompt"> {
  options: readonly Option[];
  value: Value | null;
  /** The value's words, where they are not those of an option. */
  shown?: string;
  onPick: (value: Value) => void;
}

export function ChoiceSlot<Value extends string>(props: ChoiceSlotProps<Value>): ReactElement {
  const { options, value, shown, onPick, ...slot } = props;
  const chosen = options.find(({ id }) => id === value);
  return (
    <PickSlot
      {...slot}
      picker={(close) => (
        <ChoiceList
          label={slot.label}
          options={options}
          selected={value ? [value] : []}
          onPick={({ id }) => {
            close();
            if (id !== value) onPick(id as Value);
          }}
        />
      )}
    >
      {value && (shown || chosen) && (
        <>
          {chosen?.icon}
          {shown ?? chosen?.label}
        </>
      )}
    </PickSlot>
  );
}

interface OptionalSlotProps<Value extends string> extends SlotProps {
  vocabulary: Readonly<Record<Value, string>>;
  noneLabel: string;
  value: NoInfer<Value> | null;
  onPick: (value: Value | null) => void;
}

export function OptionalSlot<Value extends string>(props: OptionalSlotProps<Value>): ReactElement {
  const { vocabulary, noneLabel, value, onPick, ...slot } = props;
  return (
    <ChoiceSlot<string>
      {...slot}
      options={[...optionsOf(vocabulary), { id: none, label: noneLabel }]}
      value={value ?? none}
      onPick={(id) => onPick(id === none ? null : (id as Value))}
    />
  );
}

interface RecordSlotProps extends SlotProps, Pick<PickSlotProps, "prompt"> {
  entity: EntityName;
  params?: Params;
  /** Lets it be empty, and says what that means. */
  noneLabel?: string;
  value: string | null;
  onPick: (id: string | null) => void;
}

export function RecordSlot({ entity, params, noneLabel, value, onPick, ...slot }: RecordSlotProps): ReactElement {
  return (
    <PickSlot
      {...slot}
      picker={(close) => (
        <RecordOptions
          {...{ entity, params, noneLabel }}
          hintField={entity === "service_package" ? "category" : undefined}
          selected={[value || none]}
          onPick={({ id }) => {
            close();
            onPick(id === none ? null : id);
          }}
        />
      )}
    >
      {value ? <Names entity={entity} ids={[value]} /> : noneLabel}
    </PickSlot>
  );
}

interface NumberSlotProps extends SlotProps {
  value: number | null;
  min?: number;
  max?: number;
  /** An empty input gives NaN, which the server refuses by its path. */
  onChange: (value: number) => void;
}

export function NumberSlot({ value, min, max, onChange, ...slot }: NumberSlotProps): ReactElement {
  return (
    <Slot {...slot}>
      {(control) => (
        <input
          {...control}
          {...{ min, max }}
          type="number"
          step={max ? 1 : "any"}
          className={clsx("input tabular-nums", max ? "!w-16" : "!w-28")}
          value={value === null || Number.isNaN(value) ? "" : value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </Slot>
  );
}

interface TextSlotProps extends SlotProps, Pick<FrameProps, "className" | "showsLabel"> {
  value: string;
  type?: "time";
  placeholder?: string;
  suggestions?: readonly string[];
  onChange: (value: string) => void;
}

export function TextSlot({ value, type, placeholder, suggestions, onChange, ...slot }: TextSlotProps): ReactElement {
  return (
    <Slot {...slot}>
      {(control) => (
        <>
          <input
            {...control}
            {...{ type, value, placeholder }}
            list={suggestions && `${control.id}-list`}
            autoComplete="off"
            className="input"
            onChange={({ target }) => onChange(target.value)}
          />
          {suggestions && (
            <datalist id={`${control.id}-list`}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Slot>
  );
}

/** A text in which details of the record can stand, as `{client}`. */
export function WordingSlot(props: Omit<TextSlotProps, "type" | "suggestions"> & { rows?: number }): ReactElement {
  const { value, placeholder, rows, onChange, className = "basis-full", ...slot } = props;
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const insert = (name: string): void => {
    const element = input.current;
    if (!element) return;
    element.setRangeText(
      `{${name}}`,
      element.selectionStart ?? value.length,
      element.selectionEnd ?? value.length,
      "end",
    );
    onChange(element.value);
  };
  const Input = rows ? "textarea" : "input";
  return (
    <Slot {...slot} className={className}>
      {(control) => (
        <div className="flex items-start gap-0.5">
          <Input
            {...control}
            {...{ value, placeholder, rows }}
            ref={input}
            autoComplete="off"
            className={clsx("input", rows && "max-h-80 py-[3px]")}
            onChange={({ target }) => onChange(target.value)}
          />
          {!control.disabled && (
            <Menu trigger={<IconButton label={`Insert a detail into the ${slot.label.toLowerCase()}`} icon={Braces} />}>
              {Object.entries(placeholders).map(([name, meaning]) => (
                <MenuItem key={name} hint={`{${name}}`} onAction={() => insert(name)}>
                  {meaning}
                </MenuItem>
              ))}
            </Menu>
          )}
        </div>
      )}
    </Slot>
  );
}

/** Starts a new line of the sentence. */
export function Break(): ReactElement {
  return <span className="-my-[3px] basis-full" />;
}
