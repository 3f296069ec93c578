// Actions that tell someone. A member hears only of a record that they may read.
import type { ActionOf, Recipient } from "../../../db/model/automation/actions";
import { entities } from "../../../db/model/entities";
import { limits } from "../../../db/model/limits";
import { canSee } from "../../../db/model/permissions";
import { deliverWebhook } from "../../automation/deliver-webhook";
import { loadWebhook } from "../../automation/webhooks";
import type { Notice } from "../../lib/changes";
import { isMailSetUp, sendMail } from "../../lib/mail";
import { conflict } from "../../lib/problems";
import { subjectOfChange } from "../../lib/record-writes";
import { recipientsOf } from "../invoice-documents/recipients";
import { forEachScene, type Performer } from "./deeds";
import { resources, type Scene, textOf } from "./scenes";
import { type Colleague, isActive, readMembers } from "./staff";
import { fill, hrefOf } from "./words";

// A worker keeps six connections open at once, and each call may take its whole timeout.
const callsAtOnce = 6;
/** Beyond this many from one change, a person gets one notification for all. */
const singleNotices = 10;

const names = new Intl.ListFormat("en");

function audienceOf(action: ActionOf<"notify" | "send_mail">, scene: Scene, everyone: Colleague[]): Colleague[] {
  const { run, record, project, client } = scene;
  const plays = (member: Colleague, part: Recipient): boolean =>
    ({
      owner: member.id === textOf(record, "owner_id"),
      creator: member.id === record?.user_id,
      project_owner: member.id === project?.owner_id,
      client_owner: member.id === client?.owner_id,
      managers: member.role !== "user",
      client: false,
    })[part];
  const addresses = "addresses" in action ? action.addresses : [];
  return everyone
    .filter(
      (member) =>
        action.member_ids.includes(member.id) ||
        addresses.includes(member.email) ||
        action.to.some((part) => plays(member, part)),
    )
    .filter((member) => isActive(member) && (!run.entity || !record || canSee(member, run.entity, record)));
}

function aboutOf({ run: { entity }, record }: Scene): Notice["about"] {
  if (!entity || !record) return { entity: "workspace" };
  return subjectOfChange({ resource: resources[entity], action: "", before: null, after: record, fields: [] });
}

export const notify: Performer<ActionOf<"notify">> = {
  portion: () => 200,
  plan: async (ctx, action, scenes, rule) => {
    const everyone = await readMembers(ctx);
    const audiences = scenes.map((scene) => audienceOf(action, scene, everyone));
    const shares = Map.groupBy(audiences.flat(), ({ id }) => id);
    const notices = scenes.flatMap((scene, index) =>
      (audiences[index] ?? []).map(({ id }): Notice => {
        const { run, record } = scene;
        const about = aboutOf(scene);
        const addsUp = (shares.get(id)?.length ?? 0) > singleNotices;
        return {
          user_id: id,
          about,
          key: `rule:${addsUp ? `${rule.id}:${run.created_at}` : run.id}:${run.steps.length}`,
          category: about.entity === "task" || about.entity === "project" ? "tasks" : "team",
          title: record?.name ?? rule.name,
          message: fill(ctx, scene, action.message, limits.notificationLength),
          many: addsUp
            ? { title: entities[about.entity].plural, message: `The rule "${rule.name}" applies to them.` }
            : undefined,
        };
      }),
    );
    const deeds = audiences.map((audience) => ({
      summary: audience.length ? `Notify ${names.format(audience.map(({ name }) => name))}` : "Nobody to notify",
    }));
    return { effects: [{ notices }], deeds };
  },
};

function addressesOfClient({ run: { entity }, client }: Scene): string[] {
  const isAboutMoney = entity === "invoice" || entity === "subscription";
  return client
    ? recipientsOf({ email: client.email, billing_emails: (isAboutMoney && client.billing_emails) || [] })
    : [];
}

export const mail: Performer<ActionOf<"send_mail">> = {
  portion: () => callsAtOnce,
  plan: async (ctx, action, scenes) => {
    const [everyone, isSetUp] = await Promise.all([readMembers(ctx), isMailSetUp(ctx)]);
    if (!isSetUp) throw conflict("mail_not_set_up", "Mail is not set up. An admin can do that in Settings.");
    const outsiders = action.addresses.filter((address) => !everyone.some(({ email }) => email === address));
    return forEachScene(scenes, async (scene) => {
      const staff = audienceOf(action, scene, everyone);
      const others = [...outsiders, ...(action.to.includes("client") ? addressesOfClient(scene) : [])];
      const to = [...new Set([...staff.map(({ email }) => email), ...others])];
      if (!to.length) return { summary: "Nobody to mail" };
      const letter = {
        to,
        subject: fill(ctx, scene, action.subject, limits.nameLength),
        text: fill(ctx, scene, action.body),
      };
      return {
        summary: `Mail "${letter.subject}" to ${names.format([...staff.map(({ name }) => name), ...others])}`,
        send: () => sendMail(ctx, letter),
      };
    });
  },
};

export const callWebhook: Performer<ActionOf<"call_webhook">> = {
  portion: () => callsAtOnce,
  plan: async (ctx, { webhook_id }, scenes, rule) => {
    const endpoint = await loadWebhook(ctx, webhook_id);
    return forEachScene(scenes, async (scene) => {
      const { run, record = null } = scene;
      const href = hrefOf(scene);
      const message = {
        id: `msg_${run.id}_${run.steps.filter(({ type }) => type === "call_webhook").length + 1}`,
        type: run.trigger,
        timestamp: run.created_at,
        data: {
          rule: { id: rule.id, name: rule.name },
          entity: run.entity,
          record,
          changed: run.facts.changed ?? [],
          url: href && ctx.env.SITE_URL + href,
        },
      };
      return { summary: `Call the webhook "${endpoint.name}"`, send: () => deliverWebhook(ctx, endpoint, message) };
    });
  },
};
