import type { ReportTemplate } from "../model/reports";

/** The first is what a client's first report follows. */
export const defaultReportTemplates: readonly Pick<ReportTemplate, "name" | "description" | "sections">[] = [
  {
    name: "Full monthly report",
    description: "Everything about the month, for a client on a retainer.",
    sections: ["highlights", "commentary", "deliverables", "networks", "posts", "work", "comparison", "next_month"],
  },
  {
    name: "Executive summary",
    description: "The main figures and what they mean, for a reader with two minutes.",
    sections: ["highlights", "commentary", "comparison", "next_month"],
  },
  {
    name: "Social media performance",
    description: "How the accounts and each post did.",
    sections: ["highlights", "networks", "posts", "comparison", "commentary", "next_month"],
  },
  {
    name: "Project update",
    description: "What was done and what comes next, for work without posts, such as a website.",
    sections: ["commentary", "deliverables", "work", "next_month"],
  },
];
