import { countTasks } from "../../db/model/planning";
import { ServicePackage } from "../../db/model/services";
import { billingKinds } from "../../db/model/vocabulary";
import { servicePackages as table } from "../../db/schema/services";
import { choiceFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";

export const packages = defineResource<ServicePackage>({
  entity: "service_package",
  shape: ServicePackage,
  searchFields: ["name", "category"],
  filters: {
    category: textFilter("category", table.category),
    billing: choiceFilter("billing", table.billing, billingKinds),
  },
  sorts: { price: table.price, task_count: table.task_count },
  defaultSort: "created_at",
  moneyFields: ["price"],
  interdependent: ["price", "currency"],
  settle: (ctx, { after }) => ({
    currency: after.currency ?? ctx.workspace.currency,
    task_count: countTasks(after.task_templates),
  }),
});
