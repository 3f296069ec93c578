import { Sparkles } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const aiSection: Section = {
  label: "AI Tools",
  icon: Sparkles,
  group: "main",
  pages: [
    { path: "/ai", label: "Overview", Page: lazyPage(() => import("../../pages/ai"), "AiPage") },
    {
      path: "/ai/brand-guidelines",
      label: "Generate Brand Guidelines",
      Page: lazyPage(() => import("../../pages/ai-brand-guidelines"), "BrandGuidelinesPage"),
    },
    {
      path: "/ai/content-ideas",
      label: "Generate Content Ideas",
      Page: lazyPage(() => import("../../pages/ai-content-ideas"), "ContentIdeasPage"),
    },
    {
      path: "/ai/caption",
      label: "Generate Caption",
      Page: lazyPage(() => import("../../pages/ai-caption"), "CaptionPage"),
    },
    {
      path: "/ai/design",
      label: "Generate Design Suggestion",
      Page: lazyPage(() => import("../../pages/ai-design"), "DesignPage"),
    },
    {
      path: "/ai/report-commentary",
      Page: lazyPage(() => import("../../pages/ai-report-commentary"), "ReportCommentaryPage"),
    },
    {
      path: "/ai/history",
      label: "AI Request History",
      Page: lazyPage(() => import("../../pages/ai-history"), "AiHistoryPage"),
    },
    {
      path: "/ai/settings",
      label: "AI Settings",
      needs: "ai_settings.manage",
      Page: lazyPage(() => import("../../pages/ai-settings"), "AiSettingsPage"),
    },
  ],
};
