// The one table of pages, from which come the router and the menu.
import {
  Bell,
  Building,
  ChartColumn,
  CircleUser,
  Clock,
  FolderKanban,
  Handshake,
  Import,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Package,
  Receipt,
  Settings,
  Trash,
  Users,
} from "lucide-react";
import { type Actor, may, type Permission } from "../../../db/model/permissions";
import { type LazyPage, lazyPage } from "./lazy-page";

export interface PageRoute {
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
const clients = () => import("../pages/clients");

export const publicPages: PageRoute[] = [
  { path: "/auth", Page: lazyPage(auth, "AuthPage") },
  { path: "/auth/invite", Page: lazyPage(auth, "InvitationPage") },
  { path: "/auth/confirm", Page: lazyPage(() => import("../pages/auth-links"), "ConfirmPage") },
  { path: "/reset-password", Page: lazyPage(() => import("../pages/auth-links"), "ResetPasswordPage") },
  { path: "/invoice/:token", Page: lazyPage(() => import("../pages/shared-invoice"), "SharedInvoicePage") },
];

export const sections: Section[] = [
  {
    label: "Dashboard",
    icon: LayoutDashboard,
    group: "main",
    pages: [{ path: "/dashboard", Page: lazyPage(() => import("../pages/dashboard"), "DashboardPage") }],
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
    label: "Reports",
    icon: ChartColumn,
    group: "main",
    pages: [
      {
        path: "/business-development/analytics",
        label: "Business Development Analytics",
        needs: "deal.read",
        Page: lazyPage(() => import("../pages/sales-analytics"), "SalesAnalyticsPage"),
      },
      {
        path: "/analytics/scraping",
        label: "Scraping Analytics",
        needs: "company.read",
        Page: lazyPage(() => import("../pages/website-readings"), "WebsiteReadingsPage"),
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
    label: "Profile",
    icon: CircleUser,
    group: "footer",
    pages: [{ path: "/profile", Page: lazyPage(() => import("../pages/profile"), "ProfilePage") }],
  },
];

export const protectedPages: PageRoute[] = sections.flatMap(({ pages }) => pages);

export function mayOpen(actor: Actor, { needs }: PageRoute): boolean {
  return !needs || may(actor, needs);
}
