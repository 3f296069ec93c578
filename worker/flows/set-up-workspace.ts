import { and, eq, isNull } from "drizzle-orm";
import { Hono } from "hono";
import { defaultPackages } from "../../db/defaults/packages";
import { sameFigureIn } from "../../db/model/money";
import { Workspace, WorkspacePatch } from "../../db/model/people";
import { automation } from "../../db/model/permissions";
import { onboardingRuleFor } from "../../db/model/rule-matching";
import { servicePackages } from "../../db/schema/services";
import { rules } from "../automation/rules";
import type { Area } from "../lib/area";
import { type Changes, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { withExpected } from "../lib/crud";
import { draftEdit, draftNew } from "../lib/drafts";
import { type Edit, single, updateRecords } from "../lib/records";
import { route } from "../lib/route";
import { packages } from "../services/packages";
import { workspaceSettings } from "../workspace/workspace";

/** What a new workspace holds. */
export function furnishWorkspace(founder: Ctx): Effects {
  const ctx = { ...founder, actor: automation };
  const services = [...new Set(defaultPackages.map(({ category }) => category))];
  return {
    records: [
      draftNew(ctx, workspaceSettings, ctx.workspace),
      ...defaultPackages.map((values) => draftNew(ctx, packages, { ...values, price_is_example: true })),
      ...services.map((service) => draftNew(ctx, rules, onboardingRuleFor(service))),
    ],
  };
}

/** Example prices follow the workspace's currency. A price that someone has set never changes by itself. */
async function updateWorkspace(ctx: Ctx, edit: Edit<Workspace>): Promise<Changes<Workspace>> {
  const [updated, examples] = await Promise.all([
    updateRecords(ctx, workspaceSettings, [{ ...edit, set_up_at: ctx.workspace.set_up_at ?? ctx.now }]),
    ctx.read(
      ctx.db
        .select()
        .from(servicePackages)
        .where(and(eq(servicePackages.price_is_example, true), isNull(servicePackages.deleted_at))),
    ),
  ]);
  const { currency } = edit;
  const repriced = examples.flatMap((example) =>
    currency
      ? draftEdit(ctx, packages, example, { currency, price: sameFigureIn(example.price, example.currency, currency) })
      : [],
  );
  return join(single(updated), { records: repriced });
}

export const workspaceRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      { summary: "Get the workspace's settings", needs: "workspace.read", answers: Workspace },
      async (ctx) => ctx.workspace,
    ),
  )
  .patch(
    "/",
    route(
      {
        summary: "Edit the workspace's settings",
        needs: "workspace.update",
        json: withExpected(workspaceSettings, WorkspacePatch),
        answers: Workspace,
      },
      (ctx, { json }) => commit(ctx, () => updateWorkspace(ctx, { ...json, id: ctx.workspace.id })),
    ),
  );

export const workspaceFlow: Area = { routes: { "/workspace": workspaceRoutes } };
