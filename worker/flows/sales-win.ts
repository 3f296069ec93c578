import { and, eq, gte, isNull, sql } from "drizzle-orm";
import type { Client } from "../../db/model/clients";
import type { Win } from "../../db/model/deal-actions";
import type { Deal } from "../../db/model/deals";
import { fieldOf } from "../../db/model/entities";
import { may } from "../../db/model/permissions";
import { agreedPrice } from "../../db/model/pipeline";
import { roles, valuesOf } from "../../db/model/vocabulary";
import { users } from "../../db/schema/people";
import { projects } from "../../db/schema/work";
import { clients } from "../clients/clients";
import { roleOfUser } from "../lib/authenticate";
import { answering, type Changes, type Effects, join, type Notice } from "../lib/changes";
import type { Ctx, SignedInCtx } from "../lib/context";
import { isAmong } from "../lib/database";
import { draftEdit, draftNew } from "../lib/drafts";
import { type LinkTargets, linkGuards, readLinkTargets } from "../lib/links";
import { load } from "../lib/load";
import { invalid } from "../lib/problems";
import { rowsStillAre } from "../lib/rows";
import { checkDayOfStep, refuseClosed } from "../sales/advance-deal";
import { deals } from "../sales/deals";
import { followingValue, readListed, withListedNames } from "../sales/listed-links";
import { withRecords } from "../sales/parties";
import { planOnboarding } from "./onboard";
import { type Buyer, clientIdOf, clientNameOf, clientValuesOf, readBuyer } from "./sales-client";

/** What an earlier win of the deal has led to, which winning again must not double. */
async function readSoldProjects(ctx: Ctx, deal: Deal): Promise<{ id: string; package_id: string | null }[]> {
  if (!deal.client_id || !deal.first_won_at) return [];
  const isSince = and(eq(projects.client_id, deal.client_id), gte(projects.created_at, deal.first_won_at));
  return ctx.read(
    ctx.db
      .select({ id: projects.id, package_id: projects.package_id })
      .from(projects)
      .where(and(isSince, isNull(projects.deleted_at))),
  );
}

async function readOnboarders(ctx: Ctx): Promise<string[]> {
  const allowed = valuesOf(roles).filter((role) => may({ id: null, role, client_ids: null }, "client.onboard"));
  const isOnboarder = and(eq(users.status, "active"), isAmong(roleOfUser, allowed));
  return (await ctx.read(ctx.db.select({ id: users.id }).from(users).where(isOnboarder))).map(({ id }) => id);
}

function askToOnboard(ctx: SignedInCtx, deal: Deal, client: Client, onboarderIds: string[]): Notice[] {
  return onboarderIds.map((user_id) => ({
    user_id,
    key: `won:${deal.id}:${client.id}`,
    category: "team",
    type: "success",
    title: `"${client.name}" is waiting to be onboarded`,
    message: `${ctx.actor.name} won "${deal.name}"${deal.package_names.length ? `: ${deal.package_names.join(", ")}` : ""}.`,
    about: { entity: "client", id: client.id, client_id: client.id },
  }));
}

interface ClientPlan extends Effects {
  client: Client;
}

/** An existing client only has its blanks filled in, and comes back if it had left. */
function planClient(
  ctx: Ctx,
  deal: Deal,
  buyer: Buyer,
  { newName, status }: { newName: string | undefined; status: Client["status"] },
  targets: LinkTargets,
): ClientPlan {
  const known = {
    ...clientValuesOf(buyer),
    owner_id: deal.owner_id && targets.has(deal.owner_id) ? deal.owner_id : null,
  };
  const { client } = buyer;
  if (!client || newName) {
    const made = draftNew(ctx, clients, { ...known, name: newName ?? clientNameOf(deal), status }, targets);
    const guards = newName ? [] : [{ name: "client_new", holds: sql`(${clientIdOf(deal)}) is null` }];
    return { client: made.after, records: [made], guards };
  }
  const blanks = Object.fromEntries(Object.entries(known).filter(([field, value]) => value && !fieldOf(client, field)));
  const comesBack = client.status === "churned" && status === "onboarding";
  const records = draftEdit(ctx, clients, client, { ...blanks, ...(comesBack && { status }) }, { targets });
  const guards = linkGuards([{ entity: "client", id: client.id, name: client.name, client_id: client.id }]);
  return { client: records[0]?.after ?? client, records, guards };
}

/** Closes the deal, finds or makes its client and, for a manager, onboards it. Answers with the projects' ids. */
export async function winDeal(ctx: SignedInCtx, id: string, win: Win): Promise<Changes<string[]>> {
  const deal = await load(ctx, deals, id);
  const package_ids = win.package_ids ?? deal.package_ids;
  const mayOnboard = may(ctx.actor, "client.onboard");
  const [buyer, owners, listed, since, onboarderIds] = await Promise.all([
    readBuyer(ctx, deal),
    readLinkTargets(ctx, "client", [{ owner_id: deal.owner_id }]),
    readListed(ctx, [{ id, package_ids }]),
    readSoldProjects(ctx, deal),
    mayOnboard ? [] : readOnboarders(ctx),
  ]);
  const earlier = (ids: string[]): typeof since => since.filter(({ package_id }) => ids.includes(package_id ?? ""));
  if (deal.status === "won") return answering(earlier(deal.package_ids).map((project) => project.id));
  refuseClosed(deal);
  checkDayOfStep(ctx, deal, "closed_date", win.closed_date);
  if (Object.keys(win.prices ?? {}).some((packageId) => !package_ids.includes(packageId)))
    throw invalid({ prices: "Give prices only for the packages that are sold." });

  const done = win.new_client_name ? [] : earlier(package_ids);
  const toDo = package_ids.filter((packageId) => !done.some(({ package_id }) => package_id === packageId));
  const onboards = mayOnboard && toDo.length > 0;
  const parties = withRecords(owners, { company: buyer.company, contact: buyer.contact });
  const wanted = { newName: win.new_client_name, status: onboards ? "active" : "onboarding" } as const;
  const { client, ...clientEffects } = planClient(ctx, deal, buyer, wanted, parties);

  const values: Partial<Deal> = {
    ...withListedNames({ package_ids }, null, listed),
    ...followingValue(deal, package_ids, listed, mayOnboard ? win.prices : undefined),
    status: "won",
    client_id: client.id,
    closed_date: win.closed_date,
    first_won_at: deal.first_won_at ?? ctx.now,
  };
  const won = draftEdit(ctx, deals, deal, values, { action: "won", targets: withRecords(parties, { client }) });
  const { start_date, assign_by_load, start_retainer, draft_invoice } = win;
  const inputs = toDo.map((package_id) => {
    const sold = listed.package_ids.get(package_id);
    const price = win.prices?.[package_id] ?? (sold && package_ids.length === 1 ? agreedPrice(deal, sold) : undefined);
    return { package_id, price, start_date, assign_by_load, start_retainer, draft_invoice };
  });
  const onboarding = onboards ? await planOnboarding(ctx, client, inputs) : answering<string[]>([]);
  const isWaiting = client.status === "onboarding" || toDo.length > 0;
  const made = onboarding.answer.decode(undefined);
  return join(answering([...done.map((project) => project.id), ...made]), clientEffects, onboarding, {
    records: won,
    guards: [
      ...linkGuards(parties.values()),
      ...rowsStillAre(deals.table, ["package_ids", "company_id", "contact_id", "client_id"], [deal]).map((holds) => ({
        name: "deal_unchanged",
        holds,
      })),
    ],
    notices: isWaiting ? askToOnboard(ctx, won[0]?.after ?? deal, client, onboarderIds) : [],
  });
}
