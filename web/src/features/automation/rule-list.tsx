import clsx from "clsx";
import { CircleX, PencilLine, Zap } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { recipes } from "../../../../db/model/automation/recipes";
import type { AutomationRule } from "../../../../db/model/automation/rules";
import { kindOfRule, type RuleKind } from "../../../../db/model/automation/vocabulary";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { failureText } from "../../data/messages";
import { useAllRecords } from "../../data/records";
import { counted, formatCount } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { TimeAgo } from "../../ui/time-ago";
import { actionIcons } from "./action-icons";
import { newRuleHref, runsHref, troubledStatuses } from "./automation-api";
import { RuleMenu, RuleSwitch } from "./rule-controls";
import { useRuleDrafts } from "./rule-draft";
import { ruleWords } from "./rule-words";
import { Sentence } from "./sentence";

const columns =
  "grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-4 pr-3 pl-4 lg:grid-cols-[3.75rem_minmax(0,1fr)_18rem_1.75rem]";
const figures = "grid-cols-[4rem_7rem_1fr] items-center gap-x-4 lg:grid";

function RuleRow({ rule }: { rule: AutomationRule }): ReactElement {
  const { id, name, enabled, execution_count, last_executed_at, failure_count } = rule;
  return (
    <li aria-label={name} className={clsx(columns, "relative border-b py-2.5 hover:bg-subtle")}>
      <div className="col-span-full min-w-0 wrap-anywhere lg:col-span-1 lg:col-start-2 lg:row-start-1">
        <Link
          to={entities.automation_rule.href(id)}
          className={clsx("font-medium after:absolute after:inset-0", !enabled && "text-muted")}
        >
          {name}
        </Link>
        <p className={clsx("line-clamp-3 text-muted", !enabled && "*:text-muted")}>
          <Sentence pieces={ruleWords(rule)} />
        </p>
      </div>
      <span className="lg:col-start-1 lg:row-start-1">
        <RuleSwitch rule={rule} />
      </span>
      <div className={clsx(figures, "flex flex-wrap max-lg:gap-x-3 max-lg:text-xs")}>
        <Link
          to={runsHref({ rule_id: id, status: "done" })}
          className="relative text-right tabular-nums hover:text-accent hover:underline"
        >
          {formatCount(execution_count)}
          <span className="lg:sr-only"> {execution_count === 1 ? "run" : "runs"} done</span>
        </Link>
        {last_executed_at ? (
          <TimeAgo moment={last_executed_at} />
        ) : (
          <span className="text-muted text-xs max-lg:hidden">Never</span>
        )}
        {failure_count > 0 ? (
          <Link
            to={runsHref({ rule_id: id, status: troubledStatuses })}
            className="relative flex items-center gap-1 whitespace-nowrap font-medium text-danger text-xs hover:underline"
          >
            <CircleX />
            {counted(failure_count, "failure")}
          </Link>
        ) : (
          <span className="text-muted text-xs max-lg:hidden">None</span>
        )}
      </div>
      <span className="relative flex">
        <RuleMenu rule={rule} />
      </span>
    </li>
  );
}

function Recipes({ kind, rules }: { kind?: RuleKind; rules: readonly AutomationRule[] }): ReactElement {
  return (
    <section aria-label="Recipes" className="p-4 pt-6">
      <h2 className="font-semibold text-section">Recipes</h2>
      <p className="text-muted">Rules that many agencies want. Open one, adjust it, and create it.</p>
      <ul className="mt-3 grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
        {recipes.map(({ rule, description }) => {
          if (kind && kindOfRule(rule) !== kind) return null;
          const Icon = rule.actions[0] ? actionIcons[rule.actions[0].type] : Zap;
          return (
            <li key={rule.name} className="flex">
              <Link
                to={newRuleHref({ recipe: rule.name })}
                className="flex grow flex-col gap-1 rounded-lg border p-3 transition-colors hover:border-accent"
              >
                <span className="mb-1 flex items-center justify-between">
                  <span className="grid size-7 place-items-center rounded-md bg-accent-soft text-accent">
                    <Icon />
                  </span>
                  {rules.some(({ name }) => name === rule.name) && <Tag>Added</Tag>}
                </span>
                <span className="font-medium">{rule.name}</span>
                <span className="text-muted">{description}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function UnsavedRules(): ReactNode {
  return Object.entries(useRuleDrafts()).map(
    ([href, draft]) =>
      draft && (
        <p key={href} className="flex items-center gap-2 border-b bg-subtle px-4 py-2">
          <PencilLine className="text-warning" />
          <span className="truncate">{draft.rule.name ? `“${draft.rule.name}”` : "A new rule"} is not saved.</span>
          <Link to={href} className="link shrink-0">
            Go on editing
          </Link>
        </p>
      ),
  );
}

export function RuleList({ kind }: { kind?: RuleKind }): ReactNode {
  const { data: rules, error, retry } = useAllRecords("automation_rule", { kind });
  const mayCreate = can(useMe(), "create", "automation_rule");
  if (!rules)
    return error ? (
      <ErrorState title={failureText("automation_rule", "load")} error={error} onRetry={retry} />
    ) : (
      <SkeletonRows />
    );
  return (
    <>
      <UnsavedRules />
      {rules.length ? (
        <div aria-hidden className={clsx(columns, "h-8 border-b font-medium text-muted text-xs max-lg:hidden")}>
          <span className="col-start-2">Rule</span>
          <span className={figures}>
            <span className="whitespace-nowrap text-right">Runs done</span>
            <span>Last run</span>
            <span>Failures</span>
          </span>
        </div>
      ) : (
        <div className="border-b">
          <EmptyState
            icon={Zap}
            title={`No ${kind ? `${kind} ` : ""}rules yet`}
            text={`A rule does routine work for you when something happens. ${mayCreate ? "Build one, or start from a recipe." : "Managers can add them."}`}
          />
        </div>
      )}
      <ul aria-label="Rules">
        {rules
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((rule) => (
            <RuleRow key={rule.id} rule={rule} />
          ))}
      </ul>
      {mayCreate && <Recipes kind={kind} rules={rules} />}
    </>
  );
}
