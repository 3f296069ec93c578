// Written out rather than read from the route table, so that a page or an entry of the menu cannot go unnoticed.

/** Each page's address, what its heading says, and its entry in the menu if one is promised. */
export const promisedPages = [
  ["/dashboard", /dashboard/i, "Dashboard"],

  ["/business-development", /pipeline/i, "Pipeline Overview"],
  ["/business-development/leads", /leads/i, "Leads"],
  ["/business-development/prospects", /prospects/i, "Prospects"],
  ["/business-development/opportunities", /opportunities/i, "Opportunities"],
  ["/business-development/deals", /deals/i, "Deals"],
  ["/business-development/companies", /companies/i, "Companies"],
  ["/business-development/contacts", /contacts/i, "Contacts"],
  ["/business-development/activities", /event calendar/i, "Event Calendar"],
  ["/business-development/analytics", /business development analytics/i, "Business Development Analytics"],

  ["/clients", /^clients$/i, "All Clients"],
  ["/clients/onboarding", /onboarding/i, "Onboarding Queue"],
  ["/clients/active", /active clients/i, "Active Clients"],
  ["/clients/churned", /churned/i, "Churned/Archived"],

  ["/projects", /^projects$/i, "All Projects"],
  ["/projects/kanban/status", /projects by status/i, "Kanban by Status"],
  ["/projects/kanban/client", /projects by client/i, "Kanban by Client"],
  ["/projects/calendar", /project calendar/i, "Calendar View"],
  ["/projects/at-risk", /risk/i, "At Risk Projects"],
  ["/projects/active", /active projects/i, "Active Projects"],

  ["/tasks", /^tasks$/i],
  ["/tasks/kanban", /task board/i],
  ["/tasks/kanban/project", /tasks by project/i],
  ["/tasks/kanban/owner", /tasks by owner/i],
  ["/tasks/timeline", /timeline/i],
  ["/tasks/dependencies", /dependencies/i],

  ["/content-plans", /content plans/i],
  ["/content-plans/kanban/slots", /slots/i],
  ["/content-plans/calendar", /plan calendar/i],
  ["/content-plans/templates", /plan templates/i],

  ["/content-calendar", /all posts/i],
  ["/content-calendar/calendar", /content calendar/i],
  ["/content-calendar/board/channel", /posts by channel/i],
  ["/content-calendar/board/status", /posts by status/i],

  ["/finance", /billing dashboard/i, "Billing Dashboard"],
  ["/finance/invoices", /^invoices$/i, "Invoice History"],
  ["/finance/generate", /generate invoices/i, "Generate Invoices"],
  ["/finance/subscriptions", /retainers/i, "Manage Subscriptions"],
  ["/finance/reports", /financial reports/i, "Financial Reports"],
  ["/finance/settings", /billing settings/i, "Billing Settings"],

  ["/automation", /automation/i, "Overview"],
  ["/automation/projects", /project automation/i, "Project Automation"],
  ["/automation/tasks", /^task automation/i, "Task Automation"],
  ["/automation/subtasks", /subtask automation/i, "Subtask Automation"],

  ["/ai", /AI tools/i],
  ["/ai/brand-guidelines", /brand guidelines/i, "Generate Brand Guidelines"],
  ["/ai/content-ideas", /content ideas/i, "Generate Content Ideas"],
  ["/ai/caption", /caption/i, "Generate Caption"],
  ["/ai/design", /design/i, "Generate Design Suggestion"],
  ["/ai/history", /history/i, "AI Request History"],
  ["/ai/settings", /AI settings/i, "AI Settings"],

  ["/sop/onboarding", /onboarding/i, "Onboarding Wizard"],
  ["/sop/strategic-planning", /strategic planning/i, "Strategic Planning Wizard"],
  ["/sop/content-creation", /content creation/i, "Content Creation Wizard"],
  ["/sop/campaign-execution", /campaign execution/i, "Campaign Execution Wizard"],
  ["/sop/performance-reporting", /performance reporting/i, "Performance Reporting Wizard"],
  ["/sop/flowchart", /flowchart/i, "Overall Process Flowchart"],

  ["/reports", /reports/i, "All Reports"],
  ["/reports?filter=monthly", /reports/i, "Monthly Reports by Client"],
  ["/reports/kanban/status", /reports/i, "Kanban by Status"],
  ["/reports/templates", /templates|reports/i, "Templates for Reports"],
  ["/analytics/ai-usage", /AI usage/i, "AI Usage Analytics"],
  ["/analytics/scraping", /scraping/i, "Scraping Analytics"],
  ["/analytics/content-plans", /content plan metrics/i, "Content Plan Metrics"],
  ["/analytics/system-usage", /system usage/i, "System Usage Dashboard"],
  ["/analytics/custom", /custom reports/i, "Custom Reports"],

  ["/services", /services/i, "Services"],
  ["/members", /members/i, "Members"],
  ["/templates", /templates/i, "Templates & Checklists"],
  ["/notifications", /notifications/i, "Notifications"],
  ["/settings", /settings/i, "Settings"],
  ["/help", /help/i, "Help"],
  ["/profile", /profile/i, "Profile"],
].map(([address, heading, entry]) => ({ address, heading, entry }));

/** What a visitor without a session can open. */
export const publicPages = [
  { address: "/" },
  { address: "/auth", heading: /sign in|set up Revel/i },
  { address: "/no-such-page", heading: /page not found/i },
];
