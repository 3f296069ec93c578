import { Download, History, Webhook, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { RuleKind } from "../../../db/model/automation/vocabulary";
import { entities } from "../../../db/model/entities";
import { may } from "../../../db/model/permissions";
import { download } from "../data/download";
import { useMe } from "../data/me";
import { newRuleHref } from "../features/automation/automation-api";
import { RuleList } from "../features/automation/rule-list";
import { RunLog } from "../features/automation/run-log";
import { Webhooks } from "../features/automation/webhooks";
import { CreateButton } from "../kit/form/open-create";
import { Page, PageBody } from "../kit/page";
import { useViewTabs } from "../kit/view-tabs";
import { IconButton } from "../ui/button";

const views = { rules: { label: "Rules", icon: Zap }, runs: { label: "Runs", icon: History } };
const adminViews = { ...views, webhooks: { label: "Webhooks", icon: Webhook } };

function Automation({ title, kind }: { title: string; kind?: RuleKind }): ReactElement {
  const navigate = useNavigate();
  const { view, tabs } = useViewTabs<string>(may(useMe(), "webhook.manage") && !kind ? adminViews : views, "rules");
  const exportRules = (): Promise<void> =>
    download(entities.automation_rule.path, { kind, format: "csv" }, "automation-rules.csv");
  const actions = (
    <>
      <IconButton label="Export rules as CSV" icon={Download} onPress={exportRules} />
      <CreateButton entity="automation_rule" label="New rule" onPress={() => navigate(newRuleHref({ kind }))} />
    </>
  );
  return (
    <Page title={title} actions={actions}>
      <div className="border-b px-3 py-1.5">{tabs}</div>
      <PageBody key={view}>
        {view === "rules" && <RuleList kind={kind} />}
        {view === "runs" && <RunLog kind={kind} />}
        {view === "webhooks" && <Webhooks />}
      </PageBody>
    </Page>
  );
}

export const AutomationPage = (): ReactElement => <Automation title="Automation" />;
export const TaskAutomationPage = (): ReactElement => <Automation title="Task Automation" kind="task" />;
export const ProjectAutomationPage = (): ReactElement => <Automation title="Project Automation" kind="project" />;
export const SubtaskAutomationPage = (): ReactElement => <Automation title="Subtask Automation" kind="subtask" />;
