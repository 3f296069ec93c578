import { and, eq, isNull, sql } from "drizzle-orm";
import { Hono } from "hono";
import { defaultPackages } from "../../db/defaults/packages";
import { onboardingRuleFor } from "../../db/model/automation/onboarding-rules";
import { sameFigureIn } from "../../db/model/money";
import { Workspace, WorkspacePatch } from "../../db/model/people";
import { automation } from "../../db/model/permissions";
import { maxPictureBytes } from "../../db/model/profile";
import { invoices } from "../../db/schema/invoices";
import { servicePackages } from "../../db/schema/services";
import { cleanUpSignIns } from "../auth/clean-up";
import { signInSettingsRoutes } from "../auth/settings-routes";
import { smsJob } from "../auth/sms";
import { rules } from "../automation/rules";
import type { Area } from "../lib/area";
import { type Changes, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { withExpected } from "../lib/crud";
import { draftEdit, draftNew } from "../lib/drafts";
import { replacePicture } from "../lib/pictures";
import { type Edit, single, updateRecords } from "../lib/records";
import { route } from "../lib/route";
import { draftDefaultProcedures } from "../procedures/procedures";
import { packages } from "../services/packages";
import { auditRoutes } from "../workspace/audit-log";
import { mailRoutes } from "../workspace/mail-routes";
import { workspaceSettings } from "../workspace/workspace";
import { draftDefaultTemplates } from "./content-plans/templates";
import { handOverRoutes } from "./hand-over";
import { draftDefaultReportTemplates } from "./reports/templates";
import { draftLibrary } from "./templates/templates";

/** What a new workspace holds. */
export function furnishWorkspace(founder: Ctx): Effects {
  const ctx = { ...founder, actor: automation };
  const services = [...new Set(defaultPackages.map(({ category }) => category))];
  return {
    records: [
      draftNew(ctx, workspaceSettings, ctx.workspace),
      ...defaultPackages.map((values) => draftNew(ctx, packages, { ...values, price_is_example: true })),
      ...services.map((service) => draftNew(ctx, rules, onboardingRuleFor(service))),
      ...draftDefaultTemplates(ctx),
      ...draftDefaultReportTemplates(ctx),
      ...draftLibrary(ctx),
      ...draftDefaultProcedures(ctx),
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

/** The logo before stays stored if an issued invoice carries it. */
async function setLogo(ctx: Ctx, upload: Request | null): Promise<Workspace> {
  const { id, logo_id: oldId } = ctx.workspace;
  const carriesIt = sql`${invoices.parties} ->> '$.seller.logo_id' = ${oldId}`;
  const [invoice] = oldId
    ? await ctx.read(ctx.db.select({ id: invoices.id }).from(invoices).where(carriesIt).limit(1))
    : [];
  return replacePicture(ctx, invoice ? null : oldId, upload, async (logo_id) =>
    single(await updateRecords(ctx, workspaceSettings, [{ id, logo_id }])),
  );
}

const editing = { needs: "workspace.update", answers: Workspace } as const;

const workspaceRoutes = new Hono<AppEnv>()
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
  )
  .put(
    "/logo",
    route(
      { ...editing, summary: "Set the logo to the image in the body", maxUploadBytes: maxPictureBytes },
      (ctx, { request }) => setLogo(ctx, request),
    ),
  )
  .delete(
    "/logo",
    route({ ...editing, summary: "Remove the logo" }, (ctx) => setLogo(ctx, null)),
  );

export const workspaceFlow: Area = {
  routes: {
    "/workspace": workspaceRoutes,
    "/settings/sign-in": signInSettingsRoutes,
    "/settings/mail": mailRoutes,
    "/audit-events": auditRoutes,
    "/members": handOverRoutes,
  },
  jobKinds: [smsJob],
  chores: [cleanUpSignIns],
};
