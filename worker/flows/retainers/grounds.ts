// All that one retainer's renewal rests on, read in one trip.
import { and, eq, isNull, sql } from "drizzle-orm";
import { can } from "../../../db/model/permissions";
import type { Role } from "../../../db/model/vocabulary";
import type { Project } from "../../../db/model/work";
import { clients } from "../../../db/schema/clients";
import { users } from "../../../db/schema/people";
import { subscriptions, workPeriods } from "../../../db/schema/retainers";
import { projects as projectTable } from "../../../db/schema/work";
import { roleOfUser } from "../../lib/authenticate";
import type { Notice } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { computed } from "../../lib/database";
import type { LinkTargets } from "../../lib/links";
import { type BillingGrounds, readPayers } from "../../retainers/due";
import { loadRetainer, type Retainer, readPackagesOf } from "../../retainers/read-retainers";
import { subjectOf } from "../../retainers/save-retainer";
import { projects } from "../../work/projects";

interface ActiveMember {
  id: string;
  name: string;
  role: Role;
  owns_client: boolean;
}

export interface Grounds extends BillingGrounds {
  retainer: Retainer;
  /** Of the last month and of those not closed yet, outside the trash. */
  projects: ReadonlyMap<string, Project>;
  members: ActiveMember[];
}

export function readMembers(ctx: Ctx, id: string): Promise<ActiveMember[]> {
  const clientOwner = sql`select ${clients.owner_id} from ${subscriptions} cross join ${clients}
    where ${subscriptions.id} = ${id} and ${clients.id} = ${subscriptions.client_id}`;
  const owns_client = sql`(${sql`${users.id} is (${clientOwner})`})`.mapWith(Boolean).as("owns_client");
  return ctx.read(
    ctx.db
      .select({ id: users.id, name: users.name, role: computed<Role>("role", roleOfUser), owns_client })
      .from(users)
      .where(and(eq(users.status, "active"), isNull(users.deleted_at))),
  );
}

export async function readGrounds(ctx: Ctx, id: string): Promise<Grounds> {
  const isIt = eq(subscriptions.id, id);
  const own = sql`from ${workPeriods} where ${workPeriods.subscription_id} = ${id}`;
  const projectIds = sql`select ${workPeriods.project_id} ${own}
    and (+${workPeriods.state} != 'closed' or ${workPeriods.start_date} = (select max(start_date) ${own}))`;
  const [retainer, packages, payers, members, rows] = await Promise.all([
    loadRetainer(ctx, id),
    readPackagesOf(ctx, isIt),
    readPayers(ctx, isIt),
    readMembers(ctx, id),
    ctx.read(
      ctx.db
        .select(projects.selection)
        .from(projectTable)
        .where(sql`${projectTable.id} in (${projectIds}) and +${projectTable.deleted_at} is null`),
    ),
  ]);
  return { retainer, packages, payers, members, projects: new Map((rows as Project[]).map((row) => [row.id, row])) };
}

export function memberTargets(
  members: readonly ActiveMember[],
  ids: readonly (string | null | undefined)[],
): LinkTargets {
  const wanted = new Set(ids);
  return new Map(
    members
      .filter(({ id }) => wanted.has(id))
      .map(({ id, name }) => [id, { entity: "member", id, name, client_id: null }]),
  );
}

/** Who is told about a retainer: its maker, its client's owner and `alsoId`, or the admins if none of them is here. */
export function keepersOf(members: readonly ActiveMember[], retainer: Retainer, alsoId?: string | null): string[] {
  const keepers = members.filter(({ id, owns_client }) => owns_client || id === retainer.user_id || id === alsoId);
  return (keepers.length ? keepers : members.filter(({ role }) => role === "admin")).map(({ id }) => id);
}

/** In the category that people have on unless they turn it off. */
export function tellManagers(
  members: readonly ActiveMember[],
  retainer: Retainer,
  notice: Pick<Notice, "key" | "type" | "title" | "message">,
): Notice[] {
  const readers = members.filter(({ id, role }) => can({ id, role, client_ids: null }, "read", "subscription"));
  return keepersOf(readers, retainer).map((user_id) => ({
    ...notice,
    user_id,
    category: "tasks",
    about: subjectOf(retainer),
  }));
}
