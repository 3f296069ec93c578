import type { ReactNode } from "react";
import { useHasAtLeast } from "../../data/has-at-least";
import { type Step, Steps } from "../../kit/steps";

/** The way to a first invoice, shown until one is issued. */
export function BillingSteps(): ReactNode {
  const hasIssued = useHasAtLeast("invoice", 1, { status: "issued,overdue,paid,credited" });
  const steps: Step[] = [
    {
      title: "Enter your billing details",
      text: "Your address, taxes and how to pay go on every invoice.",
      to: "/finance/settings",
      needs: "billing_settings.manage",
      isDone: false,
    },
    {
      title: "Add a client",
      text: "A name is enough to begin with.",
      to: "/clients",
      needs: "client.create",
      isDone: useHasAtLeast("client", 1),
    },
    {
      title: "Start a retainer",
      text: "Its invoices are drafted each month.",
      to: "/finance/subscriptions",
      needs: "subscription.create",
      isDone: useHasAtLeast("subscription", 1),
    },
    {
      title: "Issue an invoice",
      text: "It gets its number, and counts here.",
      to: "/finance/invoices",
      needs: "invoice.create",
      isDone: hasIssued,
    },
  ];
  return !hasIssued && <Steps steps={steps} />;
}
