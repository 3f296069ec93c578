import { Handshake } from "lucide-react";
import { lazyPage } from "../lazy-page";
import type { Section } from "./section";

export const salesSection: Section = {
  label: "Business Development",
  icon: Handshake,
  group: "main",
  pages: [
    {
      path: "/business-development",
      label: "Pipeline Overview",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/pipeline"), "PipelinePage"),
    },
    {
      path: "/business-development/leads",
      label: "Leads",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/deals"), "LeadsPage"),
    },
    {
      path: "/business-development/prospects",
      label: "Prospects",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/deals"), "ProspectsPage"),
    },
    {
      path: "/business-development/opportunities",
      label: "Opportunities",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/deals"), "OpportunitiesPage"),
    },
    {
      path: "/business-development/deals",
      label: "Deals",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/deals"), "DealsPage"),
    },
    {
      path: "/business-development/companies",
      label: "Companies",
      needs: "company.read",
      Page: lazyPage(() => import("../../pages/companies"), "CompaniesPage"),
    },
    {
      path: "/business-development/contacts",
      label: "Contacts",
      needs: "contact.read",
      Page: lazyPage(() => import("../../pages/contacts"), "ContactsPage"),
    },
    {
      path: "/business-development/activities",
      label: "Event Calendar",
      needs: "activity.read",
      Page: lazyPage(() => import("../../pages/activities"), "ActivitiesPage"),
    },
    {
      path: "/business-development/all",
      needs: "deal.read",
      Page: lazyPage(() => import("../../pages/deals"), "AllDealsPage"),
    },
    {
      path: "/business-development/companies/:id",
      needs: "company.read",
      Page: lazyPage(() => import("../../pages/companies"), "CompanyPage"),
    },
    {
      path: "/business-development/contacts/:id",
      needs: "contact.read",
      Page: lazyPage(() => import("../../pages/contacts"), "ContactPage"),
    },
  ],
};
