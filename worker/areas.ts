import { activityArea } from "./activities/routes";
import { aiArea } from "./ai/routes";
import { clientArea } from "./clients/clients";
import { collaborationArea } from "./collaboration/routes";
import { exportArea } from "./export/routes";
import { figureArea } from "./figures/routes";
import { findingArea } from "./finding/routes";
import { approvalFlow } from "./flows/approval/routes";
import { billTimeFlow } from "./flows/bill-time";
import { billingRunFlow } from "./flows/billing-run/routes";
import { contentPlanFlow } from "./flows/content-plans/routes";
import { customReportFlow } from "./flows/custom-reports/routes";
import { dashboardFlow } from "./flows/dashboard/routes";
import { figureShareFlow } from "./flows/figure-shares";
import { fillInCompanyFlow } from "./flows/fill-in-company";
import { ideaSlotFlow } from "./flows/idea-slots";
import { importFlow } from "./flows/import/routes";
import { invoiceDocumentFlow } from "./flows/invoice-documents/routes";
import { onboardingFlow } from "./flows/onboard";
import { postFlow } from "./flows/posts/routes";
import { procedureFlow } from "./flows/procedures/routes";
import { publishingFlow } from "./flows/publishing/routes";
import { reportFlow } from "./flows/reports/routes";
import { retainerFlow } from "./flows/retainers/routes";
import { ruleFlow } from "./flows/rules/routes";
import { salesFlow } from "./flows/sales";
import { packageFlow } from "./flows/save-packages";
import { workspaceFlow } from "./flows/set-up-workspace";
import { templateFlow } from "./flows/templates/routes";
import { invoiceArea } from "./invoices/routes";
import type { Area } from "./lib/area";
import { liveArea } from "./live/routes";
import { notificationArea } from "./notifications/routes";
import { peopleArea } from "./people/routes";
import { salesArea } from "./sales/routes";
import { timeArea } from "./time/routes";
import { usageArea } from "./usage/routes";
import { websiteArea } from "./websites/routes";
import { workArea } from "./work/routes";

export const areas: readonly Area[] = [
  peopleArea,
  workspaceFlow,
  liveArea,
  packageFlow,
  clientArea,
  onboardingFlow,
  workArea,
  templateFlow,
  postFlow,
  contentPlanFlow,
  approvalFlow,
  publishingFlow,
  aiArea,
  ideaSlotFlow,
  salesArea,
  salesFlow,
  activityArea,
  websiteArea,
  fillInCompanyFlow,
  importFlow,
  timeArea,
  billTimeFlow,
  invoiceArea,
  invoiceDocumentFlow,
  retainerFlow,
  billingRunFlow,
  reportFlow,
  procedureFlow,
  figureArea,
  figureShareFlow,
  customReportFlow,
  dashboardFlow,
  collaborationArea,
  findingArea,
  usageArea,
  notificationArea,
  exportArea,
  // Last, so that a tick runs the rules that its other chores have set off.
  ruleFlow,
];
