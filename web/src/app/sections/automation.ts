import { Zap } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

const automation = () => import("../../pages/automation");

export const automationSection: Section = {
  label: "Automation",
  icon: Zap,
  group: "main",
  pages: [
    {
      path: "/automation",
      label: "Overview",
      needs: "automation_rule.read",
      Page: lazyPage(automation, "AutomationPage"),
    },
    {
      path: "/automation/tasks",
      label: "Task Automation",
      needs: "automation_rule.read",
      Page: lazyPage(automation, "TaskAutomationPage"),
    },
    {
      path: "/automation/projects",
      label: "Project Automation",
      needs: "automation_rule.read",
      Page: lazyPage(automation, "ProjectAutomationPage"),
    },
    {
      path: "/automation/subtasks",
      label: "Subtask Automation",
      needs: "automation_rule.read",
      Page: lazyPage(automation, "SubtaskAutomationPage"),
    },
    {
      path: "/automation/rules/new",
      needs: "automation_rule.create",
      Page: lazyPage(() => import("../../pages/automation-rule"), "NewRulePage"),
    },
    {
      path: "/automation/rules/:id",
      needs: "automation_rule.read",
      Page: lazyPage(() => import("../../pages/automation-rule"), "RulePage"),
    },
  ],
};
