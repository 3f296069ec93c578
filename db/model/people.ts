import { z } from "zod";
import {
  BaseRecord,
  choice,
  currency,
  day,
  email,
  id,
  line,
  moment,
  name,
  storedDay,
  storedId,
  timeZone,
} from "./fields";
import { limits } from "./limits";
import { memberStatuses, roles, teams } from "./vocabulary";

/** Both days included. */
const TimeOff = z
  .strictObject({ from: day, to: day })
  .refine(({ from, to }) => from <= to, { path: ["to"], error: "Pick a day on or after the first." });

export const Member = BaseRecord.extend({
  email: z.string(),
  status: choice(memberStatuses),
  role: choice(roles),
  team: choice(teams).nullable(),
  client_ids: z.array(storedId).nullable().optional().describe("The only clients that a `user` sees; null for all."),
  time_zone: z.string().nullable(),
  weekly_hours: z.int(),
  time_off: z.array(z.object({ from: storedDay, to: storedDay })),
  picture_id: storedId.nullable().describe("The image is at /pictures/{id}."),
  invited_at: moment.nullable(),
  joined_at: moment.nullable().describe("When the account first became active."),
  has_password: z.boolean(),
}).meta({ id: "Member" });
export type Member = z.infer<typeof Member>;

export const MemberPatch = z
  .strictObject({
    name,
    role: choice(roles),
    team: choice(teams).nullable(),
    time_zone: timeZone.nullable(),
    weekly_hours: z.int().min(0).max(168),
    time_off: z.array(TimeOff).max(200),
    client_ids: z.array(id).max(limits.clientsPerMember).nullable(),
  })
  .partial();
export type MemberPatch = z.infer<typeof MemberPatch>;

export const Invitation = MemberPatch.extend({
  email,
  role: choice(roles),
  send_mail: z.boolean().optional().describe("True by default. Without mail set up, none is sent."),
});
export type Invitation = z.infer<typeof Invitation>;

export const InvitedMember = Member.extend({ invite_url: z.string(), mailed: z.boolean() });
export type InvitedMember = z.infer<typeof InvitedMember>;

export const RecoveryLink = z.object({ recovery_url: z.string(), expires_at: moment });
export type RecoveryLink = z.infer<typeof RecoveryLink>;

export const MemberAccess = z.object({
  email_confirmed_at: moment.nullable(),
  last_sign_in_at: moment.nullable(),
  has_mfa: z.boolean(),
});

export const OpenWork = z.object({
  tasks: z.int(),
  projects: z.int(),
  clients: z.int(),
  deals: z.int(),
  activities: z.int(),
  posts: z.int(),
  procedure_runs: z.int(),
  reports: z.int(),
});
export type OpenWork = z.infer<typeof OpenWork>;

export const Deactivation = z.strictObject({
  hand_over_to_id: id
    .nullish()
    .describe("Who takes over the person's open tasks, projects, clients, deals, activities and posts."),
});

function isLocale(tag: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export const Workspace = BaseRecord.extend({
  time_zone: z.string(),
  currency: z.string(),
  locale: z.string().describe("How dates and numbers are written, such as en-GB."),
  logo_id: storedId.nullable().describe("The image is at /pictures/{id}."),
  require_mfa: z.boolean(),
  week_start: z.int().describe("0 is Sunday, 1 is Monday."),
  skip_days_off: z.boolean().describe("Moves generated dates off weekends and holidays."),
  holidays: z.array(z.object({ date: storedDay, name: z.string() })),
  set_up_at: moment.nullable().describe("When the admin first saved these settings."),
}).meta({ id: "Workspace" });
export type Workspace = z.infer<typeof Workspace>;

export const WorkspacePatch = z
  .strictObject({
    name,
    time_zone: timeZone,
    currency,
    locale: line(35).refine(isLocale, "Give a language tag, such as en-GB."),
    week_start: z.int().min(0).max(6),
    skip_days_off: z.boolean(),
    holidays: z.array(z.strictObject({ date: day, name })).max(500),
  })
  .partial();

export const Me = z.object({
  id: storedId,
  name: z.string(),
  email: z.string(),
  status: choice(memberStatuses),
  role: choice(roles),
  client_ids: z.array(storedId).nullable(),
  has_password: z.boolean(),
  time_zone: Member.shape.time_zone,
  time_off: Member.shape.time_off,
  picture_id: Member.shape.picture_id,
  mfa_step: z.enum(["verify", "enroll"]).nullable().describe("What the person must do before the API lets them in."),
  workspace: Workspace.extend({ today: storedDay })
    .nullable()
    .describe("Null until the account is approved, and while there is an mfa_step."),
});
export type Me = z.infer<typeof Me>;

export const MePatch = MemberPatch.pick({ name: true, time_zone: true, time_off: true });
