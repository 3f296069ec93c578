import { sql } from "drizzle-orm";
import { Company } from "../../db/model/companies";
import { companyNameKey, domainOf } from "../../db/model/duplicate-keys";
import { companies as table } from "../../db/schema/parties";
import { labelFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { companyHasDuplicate, duplicateFilter } from "./likeness";
import { forgetMergeOfRestored } from "./parties";

export const companies = defineResource<Company>({
  entity: "company",
  shape: Company,
  derived: { has_duplicate: sql`(${companyHasDuplicate})`.mapWith(Boolean) },
  searchFields: ["name", "domain"],
  filters: {
    domain: textFilter("domain", table.domain),
    industry: textFilter("industry", table.industry),
    tags: labelFilter("tags", table.tags),
    has_duplicate: duplicateFilter(companyHasDuplicate),
  },
  settle: (_ctx, { after, values }) => ({
    domain: domainOf(after.website),
    ...("name" in values && { name_key: companyNameKey(after.name) }),
  }),
  afterWrite: (ctx, changes) => forgetMergeOfRestored(ctx, table, changes),
});
