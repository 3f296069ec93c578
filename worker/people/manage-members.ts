import { sql } from "drizzle-orm";
import type { Member, MemberPatch } from "../../db/model/people";
import { userRoles, users } from "../../db/schema/people";
import { type Changes, type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { endSessions, members, revokeApiTokens, voidLinks } from "../lib/members";
import { conflict } from "../lib/problems";
import { changing, type Edit, single, updateRecords } from "../lib/records";
import { authorize } from "../lib/resource";

const oneAdminLeft: Effects = {
  guards: [
    {
      name: "one_admin_left",
      holds: sql`exists (select 1 from ${userRoles} join ${users} on ${users.id} = ${userRoles.user_id}
        where ${userRoles.role} = 'admin' and ${users.status} = 'active')`,
      problem: conflict("last_admin", "The workspace needs an admin. Make someone else an admin first."),
      afterWrites: true,
    },
  ],
};

// A socket carries these from the moment it opens.
const socketFields = ["role", "client_ids", "name"];

export async function updateMembers(ctx: Ctx, edits: Edit<Member>[]): Promise<Changes<Member[]>> {
  const updated = await updateRecords(ctx, members, edits);
  const reseated = updated.records?.filter(({ fields }) => fields.some((field) => socketFields.includes(field)));
  return join(updated, oneAdminLeft, { disconnect: reseated?.map(({ after }) => after.id) });
}

async function changeStatus(
  ctx: Ctx,
  id: string,
  action: string,
  valuesFor: (member: Member) => Partial<Member>,
): Promise<Changes<Member>> {
  authorize(ctx, "update", "member");
  const member = await load(ctx, members, id);
  return single(changing(ctx, members, [id], draftEdit(ctx, members, member, valuesFor(member), { action })));
}

export function approveMember(ctx: Ctx, id: string, values: MemberPatch): Promise<Changes<Member>> {
  return changeStatus(ctx, id, "approved", ({ status }) => {
    if (status === "deactivated") throw conflict("deactivated", "This account is deactivated. Reactivate it instead.");
    return status === "pending" ? { ...values, status: "active" } : {};
  });
}

export async function deactivateMember(ctx: Ctx, id: string): Promise<Changes<Member>> {
  const deactivated = await changeStatus(ctx, id, "deactivated", () => ({ status: "deactivated" }));
  return join(deactivated, oneAdminLeft, endSessions(ctx, id), revokeApiTokens(ctx, id), voidLinks(ctx, id));
}

export function reactivateMember(ctx: Ctx, id: string): Promise<Changes<Member>> {
  return changeStatus(ctx, id, "reactivated", ({ status, joined_at }) => {
    if (status === "pending") throw conflict("pending", "This account was never active. Approve it instead.");
    return { status: joined_at ? "active" : "pending" };
  });
}
