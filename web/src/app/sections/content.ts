import { CalendarDays, NotebookPen } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const plansSection: Section = {
  label: "Content Plans",
  icon: NotebookPen,
  group: "main",
  pages: [
    {
      path: "/content-plans",
      label: "All Plans",
      Page: lazyPage(() => import("../../pages/content-plans"), "ContentPlansPage"),
    },
    {
      path: "/content-plans/kanban/slots",
      label: "Kanban of Slots",
      Page: lazyPage(() => import("../../pages/plan-slots"), "PlanSlotsPage"),
    },
    {
      path: "/content-plans/calendar",
      label: "Calendar View",
      Page: lazyPage(() => import("../../pages/plan-calendar"), "PlanCalendarPage"),
    },
    {
      path: "/content-plans/templates",
      label: "Templates",
      Page: lazyPage(() => import("../../pages/plan-templates"), "PlanTemplatesPage"),
    },
    { path: "/content-plans/:id", Page: lazyPage(() => import("../../pages/content-plan"), "ContentPlanPage") },
  ],
};

export const postsSection: Section = {
  label: "Content Calendar",
  icon: CalendarDays,
  group: "main",
  pages: [
    { path: "/content-calendar", label: "All Posts", Page: lazyPage(() => import("../../pages/posts"), "PostsPage") },
    {
      path: "/content-calendar/calendar",
      label: "Calendar View",
      Page: lazyPage(() => import("../../pages/post-calendar"), "PostCalendarPage"),
    },
    {
      path: "/content-calendar/board/channel",
      label: "Board by Channel",
      Page: lazyPage(() => import("../../pages/post-boards"), "PostsByChannelPage"),
    },
    {
      path: "/content-calendar/board/status",
      label: "Board by Status",
      Page: lazyPage(() => import("../../pages/post-boards"), "PostsByStatusPage"),
    },
    { path: "/content-calendar/posts/:id", Page: lazyPage(() => import("../../pages/post"), "PostPage") },
  ],
};
