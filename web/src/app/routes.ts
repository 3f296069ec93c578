// The one table of pages, from which come the router and the menu.
import {
  Bell,
  Building,
  CalendarDays,
  ChartColumn,
  CircleUser,
  Clock,
  FolderKanban,
  Handshake,
  Import,
  LayoutDashboard,
  LayoutTemplate,
  LifeBuoy,
  ListChecks,
  type LucideIcon,
  NotebookPen,
  Package,
  Receipt,
  Settings,
  Sparkles,
  Trash,
  Users,
  Workflow,
  Zap,
} from "lucide-react";
import { type Actor, may, type Permission } from "../../../db/model/permissions";
import { type LazyPage, lazyPage } from "./lazy-page";

export interface PageRoute {
  /** With a query, it is a further menu entry for another page. */
  path: string;
  Page: LazyPage;
  /** Its entry in the section's submenu. */
  label?: string;
  needs?: Permission;
}

export interface Section {
  label: string;
  icon: LucideIcon;
  group: "main" | "secondary" | "footer";
  /** The first is where the section itself leads. */
  pages: [PageRoute, ...PageRoute[]];
}

const auth = () => import("../pages/auth");
const help = lazyPage(() => import("../pages/help"), "HelpPage");
const automation = () => import("../pages/automation");
const procedures = () => import("../pages/procedures");
const reports = () => import("../pages/reports");
const clients = () => import("../pages/clients");

export const publicPages: PageRoute[] = [
  { path: "/auth", Page: lazyPage(auth, "AuthPage") },
  { path: "/auth/invite", Page: lazyPage(auth, "InvitationPage") },
  { path: "/auth/confirm", Page: lazyPage(() => import("../pages/auth-links"), "ConfirmPage") },
  { path: "/reset-password", Page: lazyPage(() => import("../pages/auth-links"), "ResetPasswordPage") },
  { path: "/report/:token", Page: lazyPage(() => import("../pages/shared-report"), "SharedReportPage") },
  { path: "/invoice/:token", Page: lazyPage(() => import("../pages/shared-invoice"), "SharedInvoicePage") },
];

export const sections: Section[] = [
  {
    label: "Dashboard",
    icon: LayoutDashboard,
    group: "main",
    pages: [{ path: "/dashboard", Page: lazyPage(() => import("../pages/dashboard/page"), "DashboardPage") }],
  },
  {
    label: "Business Development",
    icon: Handshake,
    group: "main",
    pages: [
      {
        path: "/business-development",
        label: "Pipeline Overview",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/pipeline"), "PipelinePage"),
      },
      {
        path: "/business-development/leads",
        label: "Leads",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/deals"), "LeadsPage"),
      },
      {
        path: "/business-development/prospects",
        label: "Prospects",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/deals"), "ProspectsPage"),
      },
      {
        path: "/business-development/opportunities",
        label: "Opportunities",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/deals"), "OpportunitiesPage"),
      },
      {
        path: "/business-development/deals",
        label: "Deals",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/deals"), "DealsPage"),
      },
      {
        path: "/business-development/companies",
        label: "Companies",
        needs: "company.read",
        Page: lazyPage(() => import("../pages/companies"), "CompaniesPage"),
      },
      {
        path: "/business-development/contacts",
        label: "Contacts",
        needs: "contact.read",
        Page: lazyPage(() => import("../pages/contacts"), "ContactsPage"),
      },
      {
        path: "/business-development/activities",
        label: "Event Calendar",
        needs: "activity.read",
        Page: lazyPage(() => import("../pages/activities"), "ActivitiesPage"),
      },
      {
        path: "/business-development/all",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/deals"), "AllDealsPage"),
      },
      {
        path: "/business-development/companies/:id",
        needs: "company.read",
        Page: lazyPage(() => import("../pages/companies"), "CompanyPage"),
      },
      {
        path: "/business-development/contacts/:id",
        needs: "contact.read",
        Page: lazyPage(() => import("../pages/contacts"), "ContactPage"),
      },
    ],
  },
  {
    label: "Clients",
    icon: Building,
    group: "main",
    pages: [
      { path: "/clients", label: "All Clients", Page: lazyPage(clients, "ClientsPage") },
      { path: "/clients/onboarding", label: "Onboarding Queue", Page: lazyPage(clients, "OnboardingQueuePage") },
      { path: "/clients/active", label: "Active Clients", Page: lazyPage(clients, "ActiveClientsPage") },
      { path: "/clients/churned", label: "Churned/Archived", Page: lazyPage(clients, "ChurnedClientsPage") },
      { path: "/clients/:id", Page: lazyPage(() => import("../pages/client"), "ClientPage") },
    ],
  },
  {
    label: "Projects",
    icon: FolderKanban,
    group: "main",
    pages: [
      { path: "/projects", label: "All Projects", Page: lazyPage(() => import("../pages/projects"), "ProjectsPage") },
      {
        path: "/projects/kanban/status",
        label: "Kanban by Status",
        Page: lazyPage(() => import("../pages/project-boards"), "ProjectsByStatusPage"),
      },
      {
        path: "/projects/kanban/client",
        label: "Kanban by Client",
        Page: lazyPage(() => import("../pages/project-boards"), "ProjectsByClientPage"),
      },
      {
        path: "/projects/calendar",
        label: "Calendar View",
        Page: lazyPage(() => import("../pages/project-calendar"), "ProjectCalendarPage"),
      },
      {
        path: "/projects/at-risk",
        label: "At Risk Projects",
        Page: lazyPage(() => import("../pages/projects-at-risk"), "ProjectsAtRiskPage"),
      },
      {
        path: "/projects/active",
        label: "Active Projects",
        Page: lazyPage(() => import("../pages/projects-active"), "ActiveProjectsPage"),
      },
      { path: "/projects/:id/manage", Page: lazyPage(() => import("../pages/project"), "ProjectPage") },
    ],
  },
  {
    label: "Tasks",
    icon: ListChecks,
    group: "main",
    pages: [
      { path: "/tasks", label: "All Tasks", Page: lazyPage(() => import("../pages/tasks"), "TasksPage") },
      { path: "/tasks/my-week", label: "My Week", Page: lazyPage(() => import("../pages/my-week"), "MyWeekPage") },
      {
        path: "/tasks/kanban",
        label: "Kanban by Status",
        Page: lazyPage(() => import("../pages/task-board"), "TaskBoardPage"),
      },
      {
        path: "/tasks/kanban/project",
        label: "Kanban by Project",
        Page: lazyPage(() => import("../pages/task-boards-by"), "TasksByProjectPage"),
      },
      {
        path: "/tasks/kanban/owner",
        label: "Kanban by Owner",
        Page: lazyPage(() => import("../pages/task-boards-by"), "TasksByOwnerPage"),
      },
      {
        path: "/tasks/timeline",
        label: "Timeline",
        Page: lazyPage(() => import("../pages/task-timeline"), "TaskTimelinePage"),
      },
      {
        path: "/tasks/dependencies",
        label: "Dependencies",
        Page: lazyPage(() => import("../pages/task-dependencies"), "TaskDependenciesPage"),
      },
    ],
  },
  {
    label: "Content Plans",
    icon: NotebookPen,
    group: "main",
    pages: [
      {
        path: "/content-plans",
        label: "All Plans",
        Page: lazyPage(() => import("../pages/content-plans"), "ContentPlansPage"),
      },
      {
        path: "/content-plans/kanban/slots",
        label: "Kanban of Slots",
        Page: lazyPage(() => import("../pages/plan-slots"), "PlanSlotsPage"),
      },
      {
        path: "/content-plans/calendar",
        label: "Calendar View",
        Page: lazyPage(() => import("../pages/plan-calendar"), "PlanCalendarPage"),
      },
      {
        path: "/content-plans/templates",
        label: "Templates",
        Page: lazyPage(() => import("../pages/plan-templates"), "PlanTemplatesPage"),
      },
      { path: "/content-plans/:id", Page: lazyPage(() => import("../pages/content-plan"), "ContentPlanPage") },
    ],
  },
  {
    label: "Content Calendar",
    icon: CalendarDays,
    group: "main",
    pages: [
      { path: "/content-calendar", label: "All Posts", Page: lazyPage(() => import("../pages/posts"), "PostsPage") },
      {
        path: "/content-calendar/calendar",
        label: "Calendar View",
        Page: lazyPage(() => import("../pages/post-calendar"), "PostCalendarPage"),
      },
      {
        path: "/content-calendar/board/channel",
        label: "Board by Channel",
        Page: lazyPage(() => import("../pages/post-boards"), "PostsByChannelPage"),
      },
      {
        path: "/content-calendar/board/status",
        label: "Board by Status",
        Page: lazyPage(() => import("../pages/post-boards"), "PostsByStatusPage"),
      },
      { path: "/content-calendar/posts/:id", Page: lazyPage(() => import("../pages/post"), "PostPage") },
    ],
  },
  {
    label: "Time",
    icon: Clock,
    group: "main",
    pages: [
      { path: "/time", label: "Timesheet", Page: lazyPage(() => import("../pages/timesheet"), "TimesheetPage") },
      {
        path: "/time/entries",
        label: "Time Entries",
        Page: lazyPage(() => import("../pages/time-entries"), "TimeEntriesPage"),
      },
      {
        path: "/time/rates",
        label: "Rates",
        needs: "billing_rate.manage",
        Page: lazyPage(() => import("../pages/rates"), "RatesPage"),
      },
    ],
  },
  {
    label: "Services",
    icon: Package,
    group: "main",
    pages: [
      {
        path: "/services",
        needs: "service_package.read",
        Page: lazyPage(() => import("../pages/services"), "ServicesPage"),
      },
    ],
  },
  {
    label: "Members",
    icon: Users,
    group: "main",
    pages: [{ path: "/members", Page: lazyPage(() => import("../pages/members"), "MembersPage") }],
  },
  {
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
        Page: lazyPage(() => import("../pages/automation-rule"), "NewRulePage"),
      },
      {
        path: "/automation/rules/:id",
        needs: "automation_rule.read",
        Page: lazyPage(() => import("../pages/automation-rule"), "RulePage"),
      },
    ],
  },
  {
    label: "AI Tools",
    icon: Sparkles,
    group: "main",
    pages: [
      { path: "/ai", label: "Overview", Page: lazyPage(() => import("../pages/ai"), "AiPage") },
      {
        path: "/ai/brand-guidelines",
        label: "Generate Brand Guidelines",
        Page: lazyPage(() => import("../pages/ai-brand-guidelines"), "BrandGuidelinesPage"),
      },
      {
        path: "/ai/content-ideas",
        label: "Generate Content Ideas",
        Page: lazyPage(() => import("../pages/ai-content-ideas"), "ContentIdeasPage"),
      },
      {
        path: "/ai/caption",
        label: "Generate Caption",
        Page: lazyPage(() => import("../pages/ai-caption"), "CaptionPage"),
      },
      {
        path: "/ai/design",
        label: "Generate Design Suggestion",
        Page: lazyPage(() => import("../pages/ai-design"), "DesignPage"),
      },
      {
        path: "/ai/report-commentary",
        Page: lazyPage(() => import("../pages/ai-report-commentary"), "ReportCommentaryPage"),
      },
      {
        path: "/ai/history",
        label: "AI Request History",
        Page: lazyPage(() => import("../pages/ai-history"), "AiHistoryPage"),
      },
      {
        path: "/ai/settings",
        label: "AI Settings",
        needs: "ai_settings.manage",
        Page: lazyPage(() => import("../pages/ai-settings"), "AiSettingsPage"),
      },
    ],
  },
  {
    label: "Reports",
    icon: ChartColumn,
    group: "main",
    pages: [
      { path: "/reports", label: "All Reports", Page: lazyPage(reports, "ReportsPage") },
      { path: "/reports?filter=monthly", label: "Monthly Reports by Client", Page: lazyPage(reports, "ReportsPage") },
      {
        path: "/reports/kanban/status",
        label: "Kanban by Status",
        Page: lazyPage(() => import("../pages/report-board"), "ReportBoardPage"),
      },
      {
        path: "/reports/templates",
        label: "Templates for Reports",
        Page: lazyPage(() => import("../pages/report-templates"), "ReportTemplatesPage"),
      },
      { path: "/reports/:id", Page: lazyPage(() => import("../pages/report"), "ReportPage") },
      {
        path: "/business-development/analytics",
        label: "Business Development Analytics",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/sales-analytics"), "SalesAnalyticsPage"),
      },
      {
        path: "/analytics/ai-usage",
        label: "AI Usage Analytics",
        needs: "usage.read",
        Page: lazyPage(() => import("../pages/ai-usage"), "AiUsagePage"),
      },
      {
        path: "/analytics/scraping",
        label: "Scraping Analytics",
        needs: "company.read",
        Page: lazyPage(() => import("../pages/website-readings"), "WebsiteReadingsPage"),
      },
      {
        path: "/analytics/content-plans",
        label: "Content Plan Metrics",
        Page: lazyPage(() => import("../pages/content-analytics"), "ContentAnalyticsPage"),
      },
      {
        path: "/analytics/system-usage",
        label: "System Usage Dashboard",
        needs: "usage.read",
        Page: lazyPage(() => import("../pages/system-usage"), "SystemUsagePage"),
      },
      {
        path: "/analytics/custom",
        label: "Custom Reports",
        Page: lazyPage(() => import("../pages/custom-reports"), "CustomReportsPage"),
      },
    ],
  },
  {
    label: "Finance",
    icon: Receipt,
    group: "main",
    pages: [
      {
        path: "/finance",
        label: "Billing Dashboard",
        needs: "invoice.read",
        Page: lazyPage(() => import("../pages/finance"), "FinancePage"),
      },
      {
        path: "/finance/invoices",
        label: "Invoice History",
        needs: "invoice.read",
        Page: lazyPage(() => import("../pages/invoices"), "InvoicesPage"),
      },
      {
        path: "/finance/payments",
        label: "Payments",
        needs: "payment.read",
        Page: lazyPage(() => import("../pages/payments"), "PaymentsPage"),
      },
      {
        path: "/finance/generate",
        label: "Generate Invoices",
        needs: "invoice.create",
        Page: lazyPage(() => import("../pages/billing-run"), "BillingRunPage"),
      },
      {
        path: "/finance/subscriptions",
        label: "Manage Subscriptions",
        needs: "subscription.read",
        Page: lazyPage(() => import("../pages/subscriptions"), "SubscriptionsPage"),
      },
      {
        path: "/finance/reports",
        label: "Financial Reports",
        needs: "invoice.read",
        Page: lazyPage(() => import("../pages/finance-reports"), "FinanceReportsPage"),
      },
      {
        path: "/finance/settings",
        label: "Billing Settings",
        needs: "billing_settings.manage",
        Page: lazyPage(() => import("../pages/billing-settings"), "BillingSettingsPage"),
      },
      {
        path: "/finance/invoices/:id",
        needs: "invoice.read",
        Page: lazyPage(() => import("../pages/invoice"), "InvoicePage"),
      },
      {
        path: "/finance/subscriptions/:id",
        needs: "subscription.read",
        Page: lazyPage(() => import("../pages/subscription"), "SubscriptionPage"),
      },
    ],
  },
  {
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
        Page: lazyPage(() => import("../pages/flowchart"), "FlowchartPage"),
      },
      { path: "/sop/runs", Page: lazyPage(procedures, "RunsPage") },
      { path: "/sop/runs/:id", Page: lazyPage(() => import("../pages/procedure-run"), "RunPage") },
      { path: "/sop/procedures/:id", Page: lazyPage(procedures, "ProcedurePage") },
    ],
  },
  {
    label: "Templates & Checklists",
    icon: LayoutTemplate,
    group: "main",
    pages: [{ path: "/templates", Page: lazyPage(() => import("../pages/templates"), "TemplatesPage") }],
  },
  {
    label: "Notifications",
    icon: Bell,
    group: "secondary",
    pages: [{ path: "/notifications", Page: lazyPage(() => import("../pages/notifications"), "NotificationsPage") }],
  },
  {
    label: "Import",
    icon: Import,
    group: "secondary",
    pages: [{ path: "/import", needs: "import.run", Page: lazyPage(() => import("../pages/import"), "ImportPage") }],
  },
  {
    label: "Trash",
    icon: Trash,
    group: "secondary",
    pages: [{ path: "/trash", Page: lazyPage(() => import("../pages/trash"), "TrashPage") }],
  },
  {
    label: "Settings",
    icon: Settings,
    group: "secondary",
    pages: [
      {
        path: "/settings",
        needs: "workspace.update",
        Page: lazyPage(() => import("../pages/settings"), "SettingsPage"),
      },
    ],
  },
  {
    label: "Help",
    icon: LifeBuoy,
    group: "secondary",
    pages: [
      { path: "/help", Page: help },
      { path: "/help/:topic", Page: help },
    ],
  },
  {
    label: "Profile",
    icon: CircleUser,
    group: "footer",
    pages: [{ path: "/profile", Page: lazyPage(() => import("../pages/profile"), "ProfilePage") }],
  },
];

export const protectedPages: PageRoute[] = sections.flatMap(({ pages }) =>
  pages.filter(({ path }) => !path.includes("?")),
);

const queryEntries = sections.flatMap(({ pages }) => pages.filter(({ path }) => path.includes("?")));

/** The path of the menu entry that an address is at. */
export function entryAt({ pathname, search }: { pathname: string; search: string }): string {
  const page = pathname.replace(/\/$/, "");
  const asked = [...new URLSearchParams(search)].map(([name, value]) => `${page}?${name}=${value}`);
  return queryEntries.find(({ path }) => asked.includes(path))?.path ?? page;
}

export function mayOpen(actor: Actor, { needs }: PageRoute): boolean {
  return !needs || may(actor, needs);
}
