// What the screen says of each thing that can be imported.
import {
  Banknote,
  Building,
  Building2,
  CalendarDays,
  Contact,
  Handshake,
  ListChecks,
  type LucideIcon,
  Receipt,
  Repeat,
  Sprout,
} from "lucide-react";
import type { EntityName } from "../../../../db/model/entities";
import type { ImportTarget } from "../../../../db/model/import/vocabulary";

interface TargetGuide {
  icon: LucideIcon;
  entity: EntityName;
  /** One of them. */
  noun: string;
  from: string;
  /** What the file must hold, and what Revel makes of it. */
  text: string;
  /** Where to get the file, by tool. */
  exports?: Record<string, string>;
  /** The columns of its template. */
  template: string[];
  /** The fields that its preview starts with, whether the file has them or not. */
  leading: Record<string, [label: string, kind: string]>;
  /** Where its records are listed. */
  list: string;
  /** What is worth doing after the import. */
  next?: { text: string; label: string; to: string };
}

const hubSpot = (list: string): string =>
  `Open ${list}, choose Export, and take CSV or XLSX with all properties. Unzip the download if it is a ZIP file.`;
const pipedrive = (list: string): string => `Open ${list} as a list, then choose ⋯ and Export filter results.`;
const byName: TargetGuide["leading"] = { name: ["Name", "text"] };
const allDeals = "/business-development/all";

export const guides: Record<ImportTarget, TargetGuide> = {
  contacts: {
    icon: Contact,
    entity: "contact",
    noun: "contact",
    from: "HubSpot, Pipedrive, Google, Outlook",
    text: "One row for each person. Their companies are made along with them, and an email address that Revel knows updates that contact.",
    exports: {
      HubSpot: hubSpot("Contacts"),
      Pipedrive: pipedrive("People"),
      Google: "In Google Contacts, choose Export and Google CSV.",
      Outlook: "In People, choose Manage contacts and Export contacts.",
    },
    template: ["Name", "Email", "Phone", "Company", "Job title", "Tags", "Notes"],
    leading: byName,
    list: "/business-development/contacts",
    next: {
      text: "Import your deals next, and they are linked to these people.",
      label: "Import deals",
      to: "/import?target=deals",
    },
  },
  companies: {
    icon: Building2,
    entity: "company",
    noun: "company",
    from: "HubSpot, Pipedrive",
    text: "One row for each company. A name that Revel knows updates that company.",
    exports: { HubSpot: hubSpot("Companies"), Pipedrive: pipedrive("Organizations") },
    template: ["Name", "Website", "Industry", "Email", "Phone", "City", "Country", "Notes"],
    leading: byName,
    list: "/business-development/companies",
  },
  leads: {
    icon: Sprout,
    entity: "deal",
    noun: "lead",
    from: "A list from a form, a fair or a sheet",
    text: "One row for each person or company that might buy. Each becomes a lead, with its contact and company.",
    template: ["Name", "Email", "Phone", "Company", "Value", "Currency", "Source", "Notes"],
    leading: byName,
    list: allDeals,
  },
  deals: {
    icon: Handshake,
    entity: "deal",
    noun: "deal",
    from: "HubSpot, Pipedrive",
    text: "One row for each deal, open, won or lost. Its contacts and company are found or made. A won deal makes no client.",
    exports: { HubSpot: hubSpot("Deals"), Pipedrive: pipedrive("Deals") },
    template: ["Deal name", "Company", "Contact", "Value", "Currency", "Stage", "Status", "Close date", "Owner"],
    leading: { ...byName, status: ["Status", "choice"] },
    list: allDeals,
  },
  clients: {
    icon: Building,
    entity: "client",
    noun: "client",
    from: "Your accounts or a sheet",
    text: "One row for each client, with its billing details if you have them. They come in as active, without onboarding.",
    template: ["Name", "Email", "Phone", "Website", "Billing address", "Tax ID", "Currency", "Owner"],
    leading: byName,
    list: "/clients",
  },
  tasks: {
    icon: ListChecks,
    entity: "task",
    noun: "task",
    from: "Asana, Trello, ClickUp",
    text: "Subtasks, dependencies and checklists come along, and projects are made as the file names them. Assignees are matched to members, so let your team join first.",
    exports: {
      Asana: "In the menu beside the project's name, choose Export and CSV.",
      Trello: "In the board's menu, choose Print, export and share, then Export as JSON, and save that page.",
      ClickUp: "In the workspace's settings, choose Imports / Exports, and export as CSV.",
    },
    template: ["Name", "Project", "Status", "Assignee", "Start date", "Due date", "Parent task", "Description"],
    leading: {
      ...byName,
      status: ["Status", "choice"],
      project_name: ["Project", "text"],
      parent_name: ["Parent task", "text"],
    },
    list: "/tasks",
  },
  posts: {
    icon: CalendarDays,
    entity: "post",
    noun: "post",
    from: "A content calendar from a sheet",
    text: "One row for each post, with its client and one or more channels. A time without a zone is the client's. Images and videos do not come along.",
    template: ["Client", "Channels", "Date", "Time", "Name", "Caption", "Format", "Status", "Owner", "Notes"],
    leading: {
      ...byName,
      client_name: ["Client", "text"],
      channel: ["Channels", "channels"],
      publish_at: ["Publish time", "moment"],
      status: ["Status", "choice"],
    },
    list: "/content-calendar",
  },
  invoices: {
    icon: Receipt,
    entity: "invoice",
    noun: "invoice",
    from: "Open ones, from your accounts",
    text: "One row for each invoice, with its number, client, date, and total or balance. They keep their numbers, do not count as revenue, and start with reminders off.",
    template: ["Invoice number", "Client", "Invoice date", "Due date", "Total", "Balance", "Currency"],
    leading: {
      number: ["Number", "text"],
      client_name: ["Client", "text"],
      total: ["Total with tax", "money"],
      balance: ["Balance", "money"],
      issue_date: ["Date", "day"],
      due_date: ["Due date", "day"],
    },
    list: "/finance/invoices",
    next: {
      text: "Reminders are off for these invoices, and Revel's next number is as it was. Set it to follow the last one that you have issued elsewhere.",
      label: "Open billing settings",
      to: "/finance/settings",
    },
  },
  payments: {
    icon: Banknote,
    entity: "payment",
    noun: "payment",
    from: "By invoice number",
    text: "One row for each payment, with its invoice's number, its date and its amount. The invoices must be in Revel already.",
    template: ["Invoice number", "Date", "Amount", "Currency", "Reference"],
    leading: { invoice_name: ["Invoice number", "text"], client_name: ["Client", "text"], amount: ["Amount", "money"] },
    list: "/finance/payments",
  },
  subscriptions: {
    icon: Repeat,
    entity: "subscription",
    noun: "retainer",
    from: "Those that are running",
    text: "One row for each retainer, with its client, one of your packages and its start. Revel takes over with the next period, unless the row says from when to bill and to make work. Nothing earlier is generated.",
    template: ["Client", "Package", "Price per month", "Currency", "Billed", "Start", "Bill from", "Make work from"],
    leading: {
      client_name: ["Client", "text"],
      package_name: ["Package", "text"],
      price: ["Price per month", "money"],
      next_invoice_date: ["First invoice", "day"],
      next_work_date: ["First project from", "day"],
    },
    list: "/finance/subscriptions",
  },
};
