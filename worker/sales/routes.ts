import { Hono } from "hono";
import { z } from "zod";
import { Company, CompanyPatch, NewCompany } from "../../db/model/companies";
import { Contact, ContactPatch, NewContact } from "../../db/model/contacts";
import {
  Conversion,
  DealPhrases,
  DueItem,
  LeadMatches,
  LeadParties,
  Loss,
  NewLead,
  PhaseTotal,
} from "../../db/model/deal-actions";
import { Deal, DealPatch, NewDeal } from "../../db/model/deals";
import { Merge } from "../../db/model/parties";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { createRoutes, crudRoutes, moveRoutes, readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { filterParams } from "../lib/list";
import { route } from "../lib/route";
import { convertDeal, loseDeal, reopenDeal } from "./advance-deal";
import { companies } from "./companies";
import { contacts } from "./contacts";
import { deals } from "./deals";
import { CompanyLikeness, ContactLikeness, findCompaniesLike, findContactsLike } from "./find-parties";
import { createLead, findLeadParties } from "./leads";
import { mergeParties } from "./merge";
import { DueQuery, dueNext, totalsByPhase } from "./overview";
import { usedPhrases } from "./phrases";
import { createDeals, updateDeals } from "./save-deals";

function listOf<Item>(item: z.ZodType<Item>): z.ZodType<{ items: Item[] }> {
  return z.object({ items: z.array(item) });
}

const companyRoutes = new Hono<AppEnv>()
  .get(
    "/duplicates",
    route(
      {
        summary: "Find companies that are likely to be this one",
        needs: "company.read",
        query: CompanyLikeness,
        answers: listOf(Company),
      },
      async (ctx, { query }) => ({ items: await findCompaniesLike(ctx, query) }),
    ),
  )
  .post(
    "/:id/merge",
    route(
      { summary: "Merge a duplicate into a company", needs: "company.update", json: Merge, answers: Company },
      (ctx, { id, json }) => commit(ctx, () => mergeParties(ctx, companies, id, json.duplicate_id)),
    ),
  )
  .route("/", crudRoutes(companies, NewCompany, CompanyPatch));

const contactRoutes = new Hono<AppEnv>()
  .get(
    "/duplicates",
    route(
      {
        summary: "Find contacts that are likely to be this one",
        needs: "contact.read",
        query: ContactLikeness,
        answers: listOf(Contact),
      },
      async (ctx, { query }) => ({ items: await findContactsLike(ctx, query) }),
    ),
  )
  .post(
    "/:id/merge",
    route(
      { summary: "Merge a duplicate into a contact", needs: "contact.update", json: Merge, answers: Contact },
      (ctx, { id, json }) => commit(ctx, () => mergeParties(ctx, contacts, id, json.duplicate_id)),
    ),
  )
  .route("/", crudRoutes(contacts, NewContact, ContactPatch));

const leadRoutes = new Hono<AppEnv>()
  .post(
    "/",
    route(
      {
        summary: "Make a deal, and find or make its contact and company",
        needs: "deal.create",
        json: NewLead,
        answers: Deal,
        status: 201,
      },
      (ctx, { json }) => commit(ctx, () => createLead(ctx, json)),
    ),
  )
  .get(
    "/matches",
    route(
      {
        summary: "Find the contact and company that a lead would get",
        needs: "deal.read",
        query: LeadParties,
        answers: LeadMatches,
      },
      (ctx, { query }) => findLeadParties(ctx, query),
    ),
  );

const step = { needs: "deal.update", answers: Deal } as const;
const DealMove = DealPatch.pick({ phase: true, owner_id: true });

export const dealActionRoutes = new Hono<AppEnv>()
  .get(
    "/totals",
    route(
      {
        summary: "Sum deals by phase and currency",
        needs: "deal.read",
        query: z.strictObject(filterParams(deals)).partial(),
        answers: listOf(PhaseTotal),
      },
      async (ctx, { query }) => ({ items: await totalsByPhase(ctx, query) }),
    ),
  )
  .get(
    "/due-next",
    route(
      {
        summary: "List next steps and activities that are late or near",
        needs: "deal.read",
        query: DueQuery,
        answers: listOf(DueItem),
      },
      async (ctx, { query }) => ({ items: await dueNext(ctx, query) }),
    ),
  )
  .get(
    "/phrases",
    route(
      { summary: "List the sources and reasons for losing that are in use", needs: "deal.read", answers: DealPhrases },
      usedPhrases,
    ),
  )
  .post(
    "/:id/convert",
    route({ ...step, summary: "Take a deal to another phase", json: Conversion }, (ctx, { id, json }) =>
      commit(ctx, () => convertDeal(ctx, id, json)),
    ),
  )
  .post(
    "/:id/lose",
    route({ ...step, summary: "Mark a deal as lost", json: Loss }, (ctx, { id, json }) =>
      commit(ctx, () => loseDeal(ctx, id, json)),
    ),
  )
  .post(
    "/:id/reopen",
    route({ ...step, summary: "Reopen a won or lost deal" }, (ctx, { id }) => commit(ctx, () => reopenDeal(ctx, id))),
  );

export const salesArea: Area = {
  routes: {
    "/companies": companyRoutes,
    "/contacts": contactRoutes,
    "/leads": leadRoutes,
    "/deals": new Hono<AppEnv>()
      .route("/", dealActionRoutes)
      .route("/", readRoutes(deals))
      .route("/", createRoutes(deals, NewDeal, createDeals))
      .route("/", updateRoutes(deals, DealPatch, updateDeals))
      .route("/", moveRoutes(deals, DealMove))
      .route("/", trashRoutes(deals)),
  },
};
