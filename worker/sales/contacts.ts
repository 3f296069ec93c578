import { sql } from "drizzle-orm";
import { Contact } from "../../db/model/contacts";
import { contactNameKey } from "../../db/model/duplicate-keys";
import { contacts as table } from "../../db/schema/parties";
import { labelFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { contactHasDuplicate, duplicateFilter } from "./likeness";
import { forgetMergeOfRestored } from "./parties";

export const contacts = defineResource<Contact>({
  entity: "contact",
  shape: Contact,
  derived: { has_duplicate: sql`(${contactHasDuplicate})`.mapWith(Boolean) },
  searchFields: ["name", "email"],
  filters: {
    email: textFilter("email", table.email),
    tags: labelFilter("tags", table.tags),
    has_duplicate: duplicateFilter(contactHasDuplicate),
  },
  settle: (_ctx, { after, values }) => ({
    email: after.email?.toLowerCase() ?? null,
    ...("name" in values && { name_key: contactNameKey(after.name) }),
  }),
  afterWrite: (ctx, changes) => forgetMergeOfRestored(ctx, table, changes),
});
