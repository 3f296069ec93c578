import clsx from "clsx";
import { ArrowDown, ArrowUp, Ellipsis, Plus, X } from "lucide-react";
import { type ReactElement, type ReactNode, use } from "react";
import { type ActionType, actionKinds } from "../../../../db/model/automation/actions";
import { fieldsFor } from "../../../../db/model/automation/rule-fields";
import type { RuleDefinition } from "../../../../db/model/automation/rules";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { PickerButton } from "../../kit/fields/picker-button";
import { buttonClass, IconButton } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { ChoiceList, type Option } from "../../ui/option-list";
import { ActionEditor, actionOptions } from "./action-editor";
import { ConditionEditor, conditionOn, fieldOptions } from "./condition-editor";
import { BuilderContext, Word } from "./slots";
import { TriggerEditor } from "./trigger-editor";

interface ClauseProps {
  word: "When" | "If" | "Then" | "and";
  label: string;
  tools?: ReactNode;
  children: ReactNode;
}

function Clause({ word, label, tools, children }: ClauseProps): ReactElement {
  return (
    <fieldset
      aria-label={label}
      className="grid min-w-0 grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 p-3 max-md:pt-0.5 md:grid-cols-[3rem_minmax(0,1fr)_auto]"
    >
      <span
        className={clsx(
          "flex min-h-control items-center md:pl-1",
          word === "and" ? "text-muted" : "font-semibold text-accent text-section",
        )}
      >
        {word}
      </span>
      <div className="flex min-w-0 flex-wrap items-start gap-1.5 max-md:col-span-2 max-md:row-start-2">{children}</div>
      {!use(BuilderContext).isReadOnly && tools}
    </fieldset>
  );
}

/** A box of clauses, hanging by a line from the one above. */
function Stage({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="relative divide-y rounded-lg border bg-surface not-first:before:absolute not-first:before:-top-[21px] not-first:before:left-7 not-first:before:h-5 not-first:before:border-edge not-first:before:border-l">
      {children}
    </div>
  );
}

interface AddProps {
  label: string;
  options: readonly Option[];
  fault?: string;
  onPick: (id: string) => void;
}

function Add({ label, options, fault, onPick }: AddProps): ReactNode {
  return (
    !use(BuilderContext).isReadOnly && (
      <>
        <PickerButton
          label={label}
          aria-invalid={fault ? true : undefined}
          className={`${buttonClass("quiet")} px-2`}
          picker={(close) => (
            <ChoiceList
              {...{ label, options }}
              selected={[]}
              onPick={({ id }) => {
                close();
                onPick(id);
              }}
            />
          )}
        >
          <Plus />
          {label}
        </PickerButton>
        {fault && (
          <p role="alert" className="self-center text-danger text-xs">
            {fault}
          </p>
        )}
      </>
    )
  );
}

function StageFoot({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex gap-2 px-1.5 py-1 empty:hidden md:pl-15">{children}</div>;
}

interface ClausesProps {
  rule: RuleDefinition;
  set: (changes: Partial<RuleDefinition>) => void;
}

function Conditions({ rule: { trigger, conditions }, set }: ClausesProps): ReactNode {
  const fields = fieldsFor(trigger);
  const add = fields.length > 0 && conditions.length < ruleLimits.conditions && (
    <Add
      label="Add condition"
      options={fieldOptions(fields)}
      onPick={(path) => set({ conditions: [...conditions, conditionOn(trigger, path)] })}
    />
  );
  if (!conditions.length && !add) return null;
  return (
    <Stage>
      {conditions.map((condition, index) => (
        <Clause
          key={index}
          word={index ? "and" : "If"}
          label={`Condition ${index + 1}`}
          tools={
            <IconButton
              label={`Remove condition ${index + 1}`}
              icon={X}
              onPress={() => set({ conditions: conditions.toSpliced(index, 1) })}
            />
          }
        >
          <ConditionEditor
            path={`conditions.${index}`}
            {...{ trigger, condition }}
            onChange={(changed) => set({ conditions: conditions.with(index, changed) })}
          />
        </Clause>
      ))}
      {!conditions.length && (
        <Clause word="If" label="Conditions">
          <Word>No conditions: it acts every time.</Word>
        </Clause>
      )}
      <StageFoot>{add}</StageFoot>
    </Stage>
  );
}

function Actions({ rule, set }: ClausesProps): ReactElement {
  const { trigger, actions } = rule;
  const { faults } = use(BuilderContext);
  return (
    <Stage>
      {actions.map((action, index) => {
        const others = actions.toSpliced(index, 1);
        const moveBy = (places: number): void => set({ actions: others.toSpliced(index + places, 0, action) });
        const tools = (
          <Menu trigger={<IconButton label={`Move or remove action ${index + 1}`} icon={Ellipsis} />}>
            <MenuItem icon={ArrowUp} isDisabled={index === 0} onAction={() => moveBy(-1)}>
              Move up
            </MenuItem>
            <MenuItem icon={ArrowDown} isDisabled={index === others.length} onAction={() => moveBy(1)}>
              Move down
            </MenuItem>
            <MenuItem icon={X} isDanger onAction={() => set({ actions: others })}>
              Remove action
            </MenuItem>
          </Menu>
        );
        return (
          <Clause key={index} word={index ? "and" : "Then"} label={`Action ${index + 1}`} tools={tools}>
            <ActionEditor
              path={`actions.${index}`}
              {...{ rule, action }}
              onChange={(changed) => set({ actions: actions.with(index, changed) })}
            />
          </Clause>
        );
      })}
      {!actions.length && (
        <Clause word="Then" label="Actions">
          <Word>Choose what the rule does.</Word>
        </Clause>
      )}
      <StageFoot>
        {actions.length < ruleLimits.actions && (
          <Add
            label="Add action"
            options={actionOptions(trigger)}
            fault={faults.actions}
            onPick={(type) => set({ actions: [...actions, actionKinds[type as ActionType].blank] })}
          />
        )}
      </StageFoot>
    </Stage>
  );
}

export function RuleClauses(props: ClausesProps): ReactElement {
  return (
    <div className="flex flex-col gap-5">
      <Stage>
        <Clause word="When" label="When">
          <TriggerEditor {...props} />
        </Clause>
      </Stage>
      <Conditions {...props} />
      <Actions {...props} />
    </div>
  );
}
