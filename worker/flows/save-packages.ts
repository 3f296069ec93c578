import { sql } from "drizzle-orm";
import { onboardingRuleFor, onboardsService } from "../../db/model/automation/onboarding-rules";
import { NewServicePackage, type ServicePackage, ServicePackagePatch } from "../../db/model/services";
import { automationRules } from "../../db/schema/process";
import { allRules, rules } from "../automation/rules";
import type { Area } from "../lib/area";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { draftNew } from "../lib/drafts";
import { createRecords, type Edit, updateRecords } from "../lib/records";
import { packages } from "../services/packages";

/** Adds a "Client Onboarded" rule for each service that the saved packages are the first of. */
async function withServiceRules(
  ctx: Ctx,
  saving: Promise<Changes<ServicePackage[]>>,
): Promise<Changes<ServicePackage[]>> {
  const [saved, existing] = await Promise.all([saving, allRules(ctx)]);
  const services = (saved.records ?? [])
    .filter(({ fields }) => fields.includes("category"))
    .map(({ after }) => (after as ServicePackage).category);
  const missing = [...new Set(services)].filter((service) => !existing.some((rule) => onboardsService(rule, service)));
  if (!missing.length) return saved;
  return join(saved, {
    records: missing.map((service) => draftNew(ctx, rules, onboardingRuleFor(service))),
    // Two rules for one service would make every task twice.
    guards: [
      {
        name: "no_new_rule",
        holds: sql`(select count(*) from ${automationRules} where deleted_at is null) = ${existing.length}`,
      },
    ],
  });
}

function updatePackages(ctx: Ctx, edits: Edit<ServicePackage>[]): Promise<Changes<ServicePackage[]>> {
  const priced = edits.map((edit) =>
    "price" in edit || "currency" in edit ? { ...edit, price_is_example: false } : edit,
  );
  return withServiceRules(ctx, updateRecords(ctx, packages, priced));
}

const packageRoutes = readRoutes(packages)
  .route(
    "/",
    createRoutes(packages, NewServicePackage, (ctx, inputs) =>
      withServiceRules(ctx, createRecords(ctx, packages, inputs)),
    ),
  )
  .route("/", updateRoutes(packages, ServicePackagePatch, updatePackages))
  .route("/", trashRoutes(packages));

export const packageFlow: Area = { routes: { "/service-packages": packageRoutes } };
