import { FolderKanban, ListChecks } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const projectsSection: Section = {
  label: "Projects",
  icon: FolderKanban,
  group: "main",
  pages: [
    { path: "/projects", label: "All Projects", Page: lazyPage(() => import("../../pages/projects"), "ProjectsPage") },
    {
      path: "/projects/kanban/status",
      label: "Kanban by Status",
      Page: lazyPage(() => import("../../pages/project-boards"), "ProjectsByStatusPage"),
    },
    {
      path: "/projects/kanban/client",
      label: "Kanban by Client",
      Page: lazyPage(() => import("../../pages/project-boards"), "ProjectsByClientPage"),
    },
    {
      path: "/projects/calendar",
      label: "Calendar View",
      Page: lazyPage(() => import("../../pages/project-calendar"), "ProjectCalendarPage"),
    },
    {
      path: "/projects/at-risk",
      label: "At Risk Projects",
      Page: lazyPage(() => import("../../pages/projects-at-risk"), "ProjectsAtRiskPage"),
    },
    {
      path: "/projects/active",
      label: "Active Projects",
      Page: lazyPage(() => import("../../pages/projects-active"), "ActiveProjectsPage"),
    },
    { path: "/projects/:id/manage", Page: lazyPage(() => import("../../pages/project"), "ProjectPage") },
  ],
};

export const tasksSection: Section = {
  label: "Tasks",
  icon: ListChecks,
  group: "main",
  pages: [
    { path: "/tasks", label: "All Tasks", Page: lazyPage(() => import("../../pages/tasks"), "TasksPage") },
    { path: "/tasks/my-week", label: "My Week", Page: lazyPage(() => import("../../pages/my-week"), "MyWeekPage") },
    {
      path: "/tasks/kanban",
      label: "Kanban by Status",
      Page: lazyPage(() => import("../../pages/task-board"), "TaskBoardPage"),
    },
    {
      path: "/tasks/kanban/project",
      label: "Kanban by Project",
      Page: lazyPage(() => import("../../pages/task-boards-by"), "TasksByProjectPage"),
    },
    {
      path: "/tasks/kanban/owner",
      label: "Kanban by Owner",
      Page: lazyPage(() => import("../../pages/task-boards-by"), "TasksByOwnerPage"),
    },
    {
      path: "/tasks/timeline",
      label: "Timeline",
      Page: lazyPage(() => import("../../pages/task-timeline"), "TaskTimelinePage"),
    },
    {
      path: "/tasks/dependencies",
      label: "Dependencies",
      Page: lazyPage(() => import("../../pages/task-dependencies"), "TaskDependenciesPage"),
    },
  ],
};
