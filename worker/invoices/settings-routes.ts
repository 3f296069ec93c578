import { Hono } from "hono";
import { BillingSettings, BillingSettingsPatch } from "../../db/model/billing-settings";
import { maxPictureBytes } from "../../db/model/profile";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { replacePicture } from "../lib/pictures";
import { route } from "../lib/route";
import { readBillingSettings, updateBillingSettings } from "./billing-settings";

/** The logo before stays stored, since issued invoices carry it. */
function setLogo(ctx: Ctx, upload: Request | null): Promise<BillingSettings> {
  return replacePicture(ctx, null, upload, (logo_id) => updateBillingSettings(ctx, { logo_id }));
}

const managing = { needs: "billing_settings.manage", answers: BillingSettings } as const;

export const billingSettingsRoutes = new Hono<AppEnv>()
  .get("/", route({ ...managing, summary: "Get the billing settings" }, readBillingSettings))
  .patch(
    "/",
    route({ ...managing, summary: "Edit the billing settings", json: BillingSettingsPatch }, (ctx, { json }) =>
      commit(ctx, () => updateBillingSettings(ctx, json)),
    ),
  )
  .put(
    "/logo",
    route(
      { ...managing, summary: "Set the logo on invoices to the image in the body", maxUploadBytes: maxPictureBytes },
      (ctx, { request }) => setLogo(ctx, request),
    ),
  )
  .delete(
    "/logo",
    route({ ...managing, summary: "Go back to the workspace's logo on invoices" }, (ctx) => setLogo(ctx, null)),
  );
