import {
  Building,
  Building2,
  Contact,
  FileChartColumn,
  FolderKanban,
  Handshake,
  Keyboard,
  Link,
  ListChecks,
  LogOut,
  type LucideIcon,
  Megaphone,
  Moon,
  NotebookPen,
  PanelLeft,
  Receipt,
  Settings2,
  Sun,
} from "lucide-react";
import { lazy } from "react";
import type { NavigateFunction } from "react-router-dom";
import { type EntityName, entities } from "../../../db/model/entities";
import { type Actor, can } from "../../../db/model/permissions";
import { capitalized } from "../../../db/model/words";
import { signOut } from "../data/auth";
import { forgetCommentDrafts } from "../data/comment-drafts";
import { openNewClient } from "../features/clients/client-fields";
import { openNotificationSettings } from "../features/notifications/bell";
import { openNewProject } from "../features/work/project-fields";
import { openNewTask } from "../features/work/task-fields";
import { copyText } from "../ui/clipboard";
import { openDialog } from "../ui/dialog";
import { setTheme } from "../ui/theme";
import { inheritedByProject, inheritedByTask } from "./inherited";
import { mayOpen, sections } from "./routes";

export interface Command {
  label: string;
  icon: LucideIcon;
  /** Shown after the label, and searched with it. */
  detail?: string;
  /** Other words that find it. */
  keywords?: string;
  run: () => void;
}

const ShortcutsDialog = lazy(() => import("./shortcuts-dialog"));

export function openShortcuts(): void {
  void openDialog(<ShortcutsDialog />);
}

/** Unsent comments are not left behind for the next person at this browser. */
export function logOut(): void {
  forgetCommentDrafts();
  void signOut();
}

const loadSales = (): Promise<typeof import("../features/sales/new-records")> =>
  import("../features/sales/new-records");

interface Creatable extends Pick<Command, "icon" | "run"> {
  entity: EntityName;
  noun?: string;
}

const creatable: Creatable[] = [
  { entity: "client", icon: Building, run: () => openNewClient() },
  { entity: "project", icon: FolderKanban, run: () => openNewProject(inheritedByProject()) },
  { entity: "task", icon: ListChecks, run: () => inheritedByTask().then(openNewTask) },
  {
    entity: "content_plan",
    noun: "Content Plan",
    icon: NotebookPen,
    run: async () => (await import("../features/content-plans/plan-fields")).openNewPlan(inheritedByProject()),
  },
  {
    entity: "report",
    icon: FileChartColumn,
    run: async () => (await import("../features/reports/report-fields")).openNewReport(inheritedByProject()),
  },
  {
    entity: "deal",
    noun: "lead",
    icon: Handshake,
    run: async () => (await loadSales()).openNewLead(),
  },
  { entity: "company", icon: Building2, run: async () => (await loadSales()).openNewParty("company") },
  { entity: "contact", icon: Contact, run: async () => (await loadSales()).openNewParty("contact") },
  {
    entity: "post",
    icon: Megaphone,
    run: async () => (await import("../features/posts/post-fields")).openNewPost(inheritedByProject()),
  },
  {
    entity: "invoice",
    icon: Receipt,
    run: async () => (await import("../features/invoices/invoice-fields")).openNewInvoice(inheritedByProject()),
  },
];

export function createCommands(actor: Actor): Command[] {
  return creatable
    .filter(({ entity }) => can(actor, "create", entity))
    .map(({ entity, noun = entities[entity].label, icon, run }) => ({
      label: `New ${capitalized(noun)}`,
      keywords: "create add",
      icon,
      run,
    }));
}

export function otherCommands(isDark: boolean, toggleSidebar: () => void): Command[] {
  const theme = isDark ? "light" : "dark";
  return [
    { label: `Switch to ${theme} theme`, keywords: "mode", icon: isDark ? Sun : Moon, run: () => setTheme(theme) },
    { label: "Toggle sidebar", icon: PanelLeft, run: toggleSidebar },
    { label: "Copy link to this page", icon: Link, run: () => copyText(location.href, "Link copied") },
    { label: "Notification settings", icon: Settings2, run: openNotificationSettings },
    { label: "Keyboard shortcuts", keywords: "help", icon: Keyboard, run: openShortcuts },
    { label: "Sign out", keywords: "logout log", icon: LogOut, run: logOut },
  ];
}

/** Every page of the menu that the person may open. */
export function pageCommands(actor: Actor, navigate: NavigateFunction): Command[] {
  return sections.flatMap(({ label, icon, pages }) =>
    pages
      .filter((page, index) => (page.label || index === 0) && mayOpen(actor, page))
      .map((page) => ({
        label: page.label ?? label,
        detail: page.label && label,
        icon,
        run: () => navigate(page.path),
      })),
  );
}
