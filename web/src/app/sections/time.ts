import { Clock } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const timeSection: Section = {
  label: "Time",
  icon: Clock,
  group: "main",
  pages: [
    { path: "/time", label: "Timesheet", Page: lazyPage(() => import("../../pages/timesheet"), "TimesheetPage") },
    {
      path: "/time/entries",
      label: "Time Entries",
      Page: lazyPage(() => import("../../pages/time-entries"), "TimeEntriesPage"),
    },
    {
      path: "/time/rates",
      label: "Rates",
      needs: "billing_rate.manage",
      Page: lazyPage(() => import("../../pages/rates"), "RatesPage"),
    },
  ],
};
