import { Copy, History } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { AutomationRule } from "../../../../db/model/automation/rules";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { setValues } from "../../kit/editing/save";
import { RecordMenu } from "../../kit/record/record-menu";
import { MenuItem } from "../../ui/menu";
import { Toggle } from "../../ui/settings";
import { newRuleHref, runsHref } from "./automation-api";
import { changeDraft } from "./rule-draft";
import { ruleKind } from "./rule-kind";

export function RuleSwitch({ rule }: { rule: AutomationRule }): ReactElement {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the toggle is a button.
    <label className="relative flex h-control shrink-0 items-center gap-2 text-muted">
      <Toggle
        aria-label={`Switch of ${rule.name}`}
        disabled={!can(useMe(), "update", "automation_rule")}
        isOn={rule.enabled}
        onFlip={(enabled) => setValues(ruleKind, [rule], { enabled })}
      />
      <span className="w-5 text-xs">{rule.enabled ? "On" : "Off"}</span>
    </label>
  );
}

export function RuleMenu({ rule, onDelete }: { rule: AutomationRule; onDelete?: () => void }): ReactElement {
  const navigate = useNavigate();
  const remove = (): void => {
    changeDraft(entities.automation_rule.href(rule.id), () => undefined);
    onDelete?.();
  };
  return (
    <RecordMenu entity="automation_rule" record={rule} onDelete={remove}>
      <MenuItem icon={History} onAction={() => navigate(runsHref({ rule_id: rule.id }))}>
        Show runs
      </MenuItem>
      {can(useMe(), "create", "automation_rule") && (
        <MenuItem icon={Copy} onAction={() => navigate(newRuleHref({ copy: rule.id }))}>
          Copy rule
        </MenuItem>
      )}
    </RecordMenu>
  );
}
