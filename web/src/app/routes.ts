// The one table of pages, from which come the router and the menu. Sections with a submenu are in `sections`.
import {
  Bell,
  CircleUser,
  Import,
  LayoutDashboard,
  LayoutTemplate,
  LifeBuoy,
  Package,
  Settings,
  Trash,
  Users,
} from "lucide-react";
import { type Actor, may } from "../../../db/model/permissions";
import { lazyPage } from "./lazy-page";
import { aiSection } from "./sections/ai";
import { automationSection } from "./sections/automation";
import { clientsSection } from "./sections/clients";
import { plansSection, postsSection } from "./sections/content";
import { financeSection } from "./sections/finance";
import { proceduresSection } from "./sections/procedures";
import { reportsSection } from "./sections/reports";
import { salesSection } from "./sections/sales";
import type { PageRoute, Section } from "./sections/section";
import { timeSection } from "./sections/time";
import { projectsSection, tasksSection } from "./sections/work";

const auth = () => import("../pages/auth");
const help = lazyPage(() => import("../pages/help"), "HelpPage");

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
  salesSection,
  clientsSection,
  projectsSection,
  tasksSection,
  plansSection,
  postsSection,
  timeSection,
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
  automationSection,
  aiSection,
  reportsSection,
  financeSection,
  proceduresSection,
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
