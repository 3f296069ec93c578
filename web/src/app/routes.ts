// The one table of pages, from which come the router and the menu.
import {
  Bell,
  Building,
  CircleUser,
  FolderKanban,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Package,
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
];

export const sections: Section[] = [
  {
    label: "Dashboard",
    icon: LayoutDashboard,
    group: "main",
    pages: [{ path: "/dashboard", Page: lazyPage(() => import("../pages/dashboard"), "DashboardPage") }],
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
    label: "Notifications",
    icon: Bell,
    group: "secondary",
    pages: [{ path: "/notifications", Page: lazyPage(() => import("../pages/notifications"), "NotificationsPage") }],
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
