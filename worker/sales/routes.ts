import { CompanyPatch, NewCompany } from "../../db/model/companies";
import { ContactPatch, NewContact } from "../../db/model/contacts";
import { DealPatch, NewDeal } from "../../db/model/deals";
import type { Area } from "../lib/area";
import { createRoutes, crudRoutes, moveRoutes, readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { companies } from "./companies";
import { contacts } from "./contacts";
import { deals } from "./deals";
import { createDeals, updateDeals } from "./save-deals";

const DealMove = DealPatch.pick({ phase: true, owner_id: true, company_id: true, contact_id: true, client_id: true });

export const salesArea: Area = {
  routes: {
    "/companies": crudRoutes(companies, NewCompany, CompanyPatch),
    "/contacts": crudRoutes(contacts, NewContact, ContactPatch),
    "/deals": readRoutes(deals)
      .route("/", createRoutes(deals, NewDeal, createDeals))
      .route("/", updateRoutes(deals, DealPatch, updateDeals))
      .route("/", moveRoutes(deals, DealMove))
      .route("/", trashRoutes(deals)),
  },
};
