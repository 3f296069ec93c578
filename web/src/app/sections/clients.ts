import { Building } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

const clients = () => import("../../pages/clients");

export const clientsSection: Section = {
  label: "Clients",
  icon: Building,
  group: "main",
  pages: [
    { path: "/clients", label: "All Clients", Page: lazyPage(clients, "ClientsPage") },
    { path: "/clients/onboarding", label: "Onboarding Queue", Page: lazyPage(clients, "OnboardingQueuePage") },
    { path: "/clients/active", label: "Active Clients", Page: lazyPage(clients, "ActiveClientsPage") },
    { path: "/clients/churned", label: "Churned/Archived", Page: lazyPage(clients, "ChurnedClientsPage") },
    { path: "/clients/:id", Page: lazyPage(() => import("../../pages/client"), "ClientPage") },
  ],
};
