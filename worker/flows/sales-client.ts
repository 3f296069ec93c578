// The client that a won deal goes to.
import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Client } from "../../db/model/clients";
import type { Company } from "../../db/model/companies";
import type { Contact } from "../../db/model/contacts";
import type { ProspectiveClient, SoldPackages } from "../../db/model/deal-actions";
import type { Deal } from "../../db/model/deals";
import type { BaseRecord } from "../../db/model/fields";
import { addressOf } from "../../db/model/merging";
import { agreedPrice } from "../../db/model/pipeline";
import { searchTextOf } from "../../db/model/search-text";
import { clients as table } from "../../db/schema/clients";
import { deals as dealTable } from "../../db/schema/deals";
import { servicePackages as packages } from "../../db/schema/services";
import { projects } from "../../db/schema/work";
import { clients } from "../clients/clients";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { load, lookUp } from "../lib/load";
import type { Resource } from "../lib/resource";
import { companies } from "../sales/companies";
import { contacts } from "../sales/contacts";
import { deals } from "../sales/deals";
import { readAmong } from "../sales/find-parties";

export interface Buyer {
  company: Company | undefined;
  contact: Contact | undefined;
  /** Missing if winning makes it. */
  client: Client | undefined;
}

export function clientNameOf({ company_name, contact_name, name }: Deal): string {
  return company_name ?? contact_name ?? name;
}

/** The deal's own client; else its company's; else one of that name that belongs to no other company or person. */
export function clientIdOf(deal: Deal): SQL {
  const first = (where: SQL): SQL =>
    sql`(select id from ${table} where deleted_at is null and ${where} order by status = 'churned', id limit 1)`;
  const isUnlinked = deal.company_id
    ? sql`+company_id is null`
    : sql`+company_id is null and coalesce(+contact_id = ${deal.contact_id}, true)`;
  return sql`select coalesce(
    ${first(sql`id = ${deal.client_id}`)},
    ${first(deal.company_id ? sql`company_id = ${deal.company_id}` : sql`contact_id = ${deal.contact_id} and +company_id is null`)},
    ${first(sql`search_text = ${searchTextOf(clientNameOf(deal)) || null} and ${isUnlinked}`)})`;
}

export async function readBuyer(ctx: Ctx, deal: Deal): Promise<Buyer> {
  const live = async <Item extends BaseRecord>(
    resource: Resource<Item>,
    id: string | null,
  ): Promise<Item | undefined> =>
    [...(await lookUp(ctx, resource, id ? [id] : [])).values()].find(({ deleted_at }) => !deleted_at);
  const [company, contact, [client]] = await Promise.all([
    live(companies, deal.company_id),
    live(contacts, deal.contact_id),
    readAmong(ctx, clients, clientIdOf(deal)),
  ]);
  return { company, contact, client };
}

/** All that is known of the client by now. */
export function clientValuesOf({ company, contact }: Buyer): Partial<Client> {
  return {
    company_id: company?.id,
    contact_id: contact?.id,
    email: contact?.email ?? company?.email,
    phone: contact?.phone ?? company?.phone,
    website: company?.website ?? contact?.website,
    billing_address: addressOf(company ?? contact ?? {}, "\n"),
  };
}

export async function prospectiveClient(ctx: Ctx, dealId: string): Promise<ProspectiveClient> {
  const deal = await load(ctx, deals, dealId);
  const [client] = await readAmong(ctx, clients, clientIdOf(deal));
  return client ?? { id: null, name: clientNameOf(deal), status: null };
}

/** The packages of the client's won deals that have had no project since. */
export async function soldPackages(ctx: Ctx, clientId: string): Promise<SoldPackages> {
  const isOpen = sql`${packages.id} = sold.value and ${packages.deleted_at} is null
    and not exists (select 1 from ${projects} indexed by projects_by_client_id_created_at
      where ${projects.client_id} = ${clientId} and ${projects.deleted_at} is null
        and ${projects.created_at} >= ${dealTable.first_won_at} and ${projects.package_id} = sold.value)`;
  const isWon = and(eq(dealTable.status, "won"), isNotNull(dealTable.first_won_at), isNull(dealTable.deleted_at));
  const [, rows] = await Promise.all([
    load(ctx, clients, clientId),
    ctx.read(
      ctx.db
        .select({
          id: computed<string>("id", sql`sold.value`),
          price: computed<number>("price", sql`price`),
          billing: computed<string>("billing", sql`billing`),
          currency: computed<string>("currency", sql`service_packages.currency`),
          deal_value: computed<number | null>("deal_value", sql`deals.value`),
          deal_currency: computed<string>("deal_currency", sql`deals.currency`),
          proposed: computed<string>("proposed", sql`deals.package_ids`),
        })
        .from(
          sql`${dealTable} indexed by deals_by_client_id_search_text, json_each(${dealTable.package_ids}) as sold cross join ${packages}`,
        )
        .where(and(eq(dealTable.client_id, clientId), isWon, isOpen)),
    ),
  ]);
  const prices = Object.fromEntries(
    rows.map(({ deal_value: value, deal_currency: currency, proposed, ...sold }) => [
      sold.id,
      agreedPrice({ package_ids: JSON.parse(proposed), value, currency }, sold),
    ]),
  );
  return { package_ids: Object.keys(prices), prices };
}
