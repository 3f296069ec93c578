import { Hono } from "hono";
import { z } from "zod";
import { MailSettings, MailSettingsPatch } from "../../db/model/settings";
import { settingsEvent, shownChanges } from "../lib/audit";
import { type Changes, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx, SignedInCtx } from "../lib/context";
import { isMailSetUp, type MailSetting, mailSetting, senderOf, sendMail } from "../lib/mail";
import { conflict, invalid } from "../lib/problems";
import { route } from "../lib/route";

function shown({ env }: Ctx, setting: MailSetting): MailSettings {
  const { provider, from, resend_api_key } = setting;
  return { provider, from, has_resend_api_key: resend_api_key !== null, sender: senderOf(env, setting) ?? null };
}

async function updateMailSettings(ctx: Ctx, patch: MailSettingsPatch): Promise<Changes<MailSettings>> {
  const [before, updated] = await Promise.all([
    mailSetting.read(ctx),
    mailSetting.update(ctx, (stored) => ({ ...stored, ...patch })),
  ]);
  const changes = mapAnswer(updated, (setting) => shown(ctx, setting));
  const after = changes.answer.decode(undefined);
  if (after.provider === "resend" && !after.has_resend_api_key)
    throw invalid({ resend_api_key: "Resend needs an API key." });
  return join(changes, settingsEvent(ctx, "Mail", "updated", shownChanges(patch, shown(ctx, before), after)));
}

async function sendTestMail(ctx: SignedInCtx): Promise<{ to: string }> {
  if (!(await isMailSetUp(ctx))) throw conflict("mail_not_set_up", "Enter the address that mail is sent from first.");
  const to = ctx.actor.email;
  await sendMail(ctx, { to, subject: `${ctx.workspace.name}: Test message`, text: "Mail from Revel reaches you." });
  return { to };
}

// Whoever chooses the carrier can read the links that sign people in.
const managing = { needs: "settings.manage", inPerson: true } as const;

export const mailRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route({ ...managing, summary: "Get how mail is sent", answers: MailSettings }, async (ctx) =>
      shown(ctx, await mailSetting.read(ctx)),
    ),
  )
  .patch(
    "/",
    route(
      { ...managing, summary: "Edit how mail is sent", json: MailSettingsPatch, answers: MailSettings },
      (ctx, { json }) => commit(ctx, () => updateMailSettings(ctx, json)),
    ),
  )
  .post(
    "/test",
    route(
      { ...managing, summary: "Send a test message to oneself", answers: z.object({ to: z.string() }) },
      sendTestMail,
    ),
  );
