import { Workflow } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

const procedures = () => import("../../pages/procedures");

export const proceduresSection: Section = {
  label: "SOP & Workflows",
  icon: Workflow,
  group: "main",
  pages: [
    { path: "/sop/onboarding", label: "Onboarding Wizard", Page: lazyPage(procedures, "OnboardingWizardPage") },
    {
      path: "/sop/strategic-planning",
      label: "Strategic Planning Wizard",
      Page: lazyPage(procedures, "StrategyWizardPage"),
    },
    {
      path: "/sop/content-creation",
      label: "Content Creation Wizard",
      Page: lazyPage(procedures, "CreationWizardPage"),
    },
    {
      path: "/sop/campaign-execution",
      label: "Campaign Execution Wizard",
      Page: lazyPage(procedures, "CampaignWizardPage"),
    },
    {
      path: "/sop/performance-reporting",
      label: "Performance Reporting Wizard",
      Page: lazyPage(procedures, "ReportingWizardPage"),
    },
    {
      path: "/sop/flowchart",
      label: "Overall Process Flowchart",
      Page: lazyPage(() => import("../../pages/flowchart"), "FlowchartPage"),
    },
    { path: "/sop/runs", Page: lazyPage(procedures, "RunsPage") },
    { path: "/sop/runs/:id", Page: lazyPage(() => import("../../pages/procedure-run"), "RunPage") },
    { path: "/sop/procedures/:id", Page: lazyPage(procedures, "ProcedurePage") },
  ],
};
