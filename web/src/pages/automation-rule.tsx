import type { ReactElement } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { recipes } from "../../../db/model/automation/recipes";
import type { RuleDefinition } from "../../../db/model/automation/rules";
import type { TriggerName } from "../../../db/model/automation/triggers";
import { entities } from "../../../db/model/entities";
import { useRecord } from "../data/records";
import { newRuleHref } from "../features/automation/automation-api";
import { PackageActionsContext } from "../features/automation/package-rules";
import { RuleBuilder } from "../features/automation/rule-builder";
import { RuleMenu, RuleSwitch } from "../features/automation/rule-controls";
import { ruleKind } from "../features/automation/rule-kind";
import { RecentRuns } from "../features/automation/run-log";
import { PackageActions } from "../features/services/package-actions";
import { Page } from "../kit/page";
import { History } from "../kit/record/history";
import { RecordPlaceholder } from "../kit/record/record-menu";
import { useUrlParams } from "../kit/url-state";

const parent = { label: "Automation", to: "/automation" };

export function RulePage(): ReactElement {
  const loaded = useRecord("automation_rule", useParams().id ?? "");
  const navigate = useNavigate();
  const rule = loaded.data;
  if (!rule) return <RecordPlaceholder isPage entity="automation_rule" loaded={loaded} />;
  const draftKey = entities.automation_rule.href(rule.id);
  const actions = (
    <>
      <RuleSwitch rule={rule} />
      <RuleMenu rule={rule} onDelete={() => navigate(parent.to)} />
    </>
  );
  return (
    <Page title={rule.name} recordId={rule.id} {...{ parent, actions }}>
      <PackageActionsContext value={PackageActions}>
        <RuleBuilder key={rule.id} draftKey={draftKey} start={rule} saved={rule}>
          <RecentRuns ruleId={rule.id} />
          <History kind={ruleKind} record={rule} />
        </RuleBuilder>
      </PackageActionsContext>
    </Page>
  );
}

function NewRule({ start }: { start: RuleDefinition }): ReactElement {
  const draftKey = newRuleHref(Object.fromEntries(useUrlParams()[0]));
  return (
    <Page title="New rule" parent={parent}>
      <PackageActionsContext value={PackageActions}>
        <RuleBuilder key={draftKey} {...{ draftKey, start }} />
      </PackageActionsContext>
    </Page>
  );
}

function CopiedRule({ id }: { id: string }): ReactElement {
  const loaded = useRecord("automation_rule", id);
  if (!loaded.data) return <RecordPlaceholder isPage entity="automation_rule" loaded={loaded} />;
  return <NewRule start={{ ...loaded.data, name: `${loaded.data.name} (copy)` }} />;
}

const firstTriggers = new Map<string | null, TriggerName>([
  ["project", "project.created"],
  ["subtask", "subtask.done"],
]);

export function NewRulePage(): ReactElement {
  const [url] = useUrlParams();
  const copied = url.get("copy");
  if (copied) return <CopiedRule id={copied} />;
  const trigger = firstTriggers.get(url.get("kind")) ?? "task.created";
  const blank = { name: "", trigger, offset: null, schedule: null, conditions: [], actions: [] };
  return <NewRule start={recipes.find(({ rule }) => rule.name === url.get("recipe"))?.rule ?? blank} />;
}
