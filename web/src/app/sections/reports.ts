import { ChartColumn } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

const reports = () => import("../../pages/reports");

export const reportsSection: Section = {
  label: "Reports",
  icon: ChartColumn,
  group: "main",
  pages: [
    { path: "/reports", label: "All Reports", Page: lazyPage(reports, "ReportsPage") },
    { path: "/reports?filter=monthly", label: "Monthly Reports by Client", Page: lazyPage(reports, "ReportsPage") },
    {
      path: "/reports/kanban/status",
      label: "Kanban by Status",
      Page: lazyPage(() => import("../../pages/report-board"), "ReportBoardPage"),
    },
    {
      path: "/reports/templates",
      label: "Templates for Reports",
      Page: lazyPage(() => import("../../pages/report-templates"), "ReportTemplatesPage"),
    },
    { path: "/reports/:id", Page: lazyPage(() => import("../../pages/report"), "ReportPage") },
    {
      path: "/business-development/analytics",
      label: "Business Development Analytics",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/sales-analytics"), "SalesAnalyticsPage"),
    },
    {
      path: "/analytics/ai-usage",
      label: "AI Usage Analytics",
      needs: "usage.read",
      Page: lazyPage(() => import("../../pages/ai-usage"), "AiUsagePage"),
    },
    {
      path: "/analytics/scraping",
      label: "Scraping Analytics",
      needs: "company.read",
      Page: lazyPage(() => import("../../pages/website-readings"), "WebsiteReadingsPage"),
    },
    {
      path: "/analytics/content-plans",
      label: "Content Plan Metrics",
      Page: lazyPage(() => import("../../pages/content-analytics"), "ContentAnalyticsPage"),
    },
    {
      path: "/analytics/system-usage",
      label: "System Usage Dashboard",
      needs: "usage.read",
      Page: lazyPage(() => import("../../pages/system-usage"), "SystemUsagePage"),
    },
    {
      path: "/analytics/custom",
      label: "Custom Reports",
      Page: lazyPage(() => import("../../pages/custom-reports"), "CustomReportsPage"),
    },
  ],
};
