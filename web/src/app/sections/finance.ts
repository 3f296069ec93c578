import { Receipt } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const financeSection: Section = {
  label: "Finance",
  icon: Receipt,
  group: "main",
  pages: [
    {
      path: "/finance",
      label: "Billing Dashboard",
      needs: "invoice.read",
      Page: lazyPage(() => import("../../pages/finance"), "FinancePage"),
    },
    {
      path: "/finance/invoices",
      label: "Invoice History",
      needs: "invoice.read",
      Page: lazyPage(() => import("../../pages/invoices"), "InvoicesPage"),
    },
    {
      path: "/finance/payments",
      label: "Payments",
      needs: "payment.read",
      Page: lazyPage(() => import("../../pages/payments"), "PaymentsPage"),
    },
    {
      path: "/finance/generate",
      label: "Generate Invoices",
      needs: "invoice.create",
      Page: lazyPage(() => import("../../pages/billing-run"), "BillingRunPage"),
    },
    {
      path: "/finance/subscriptions",
      label: "Manage Subscriptions",
      needs: "subscription.read",
      Page: lazyPage(() => import("../../pages/subscriptions"), "SubscriptionsPage"),
    },
    {
      path: "/finance/reports",
      label: "Financial Reports",
      needs: "invoice.read",
      Page: lazyPage(() => import("../../pages/finance-reports"), "FinanceReportsPage"),
    },
    {
      path: "/finance/settings",
      label: "Billing Settings",
      needs: "billing_settings.manage",
      Page: lazyPage(() => import("../../pages/billing-settings"), "BillingSettingsPage"),
    },
    {
      path: "/finance/invoices/:id",
      needs: "invoice.read",
      Page: lazyPage(() => import("../../pages/invoice"), "InvoicePage"),
    },
    {
      path: "/finance/subscriptions/:id",
      needs: "subscription.read",
      Page: lazyPage(() => import("../../pages/subscription"), "SubscriptionPage"),
    },
  ],
};
