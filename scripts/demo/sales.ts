import type { Client } from "../../db/model/clients.ts";
import type { Deal } from "../../db/model/deals.ts";
import type { ServicePackage } from "../../db/model/services.ts";
import type { DealPhase } from "../../db/model/vocabulary.ts";
import type { DemoAgency } from "./people.ts";
import { type DemoDeal, demoDeals, industries } from "./sales-deals.ts";

const laterPhases: DealPhase[] = ["prospect", "opportunity", "deal"];
const cities = ["London", "Bristol", "Leeds", "Brighton", "York"];

function siteOf(company: string): string {
  const plain = company.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return `${plain
    .match(/[a-z]+/g)
    ?.slice(0, 2)
    .join("-")}.example`;
}

export async function addSales({ admin, manager, staff, day }: DemoAgency): Promise<void> {
  const [packages, clients] = await Promise.all([
    manager.api.all<ServicePackage>("/service-packages"),
    manager.api.all<Client>("/clients"),
  ]);
  const analyst = staff.find(({ team }) => team === "Analytics") ?? admin;
  const sellers = [manager, admin, manager, analyst];

  const add = async (given: DemoDeal, index: number): Promise<Deal> => {
    const { company, contact, days, proposed = [], ending, next, closesIn, ...values } = given;
    const { api, id: owner_id } = sellers[index % sellers.length] ?? manager;
    const website = clients.find(({ name }) => name === company)?.website ?? `https://${siteOf(company)}`;
    const [contact_name = "", job_title] = contact.split(", ");
    const [opened = 0, ...conversions] = days;
    const deal = await api.post<Deal>("/leads", {
      ...values,
      owner_id,
      company_name: company,
      website,
      contact_name,
      job_title,
      email: `${siteOf(contact_name).split("-")[0]}@${new URL(website).host}`,
      // A range that is set aside for fiction.
      phone: `+44 20 7946 0${100 + index * 7}`,
      opened_date: day(opened),
      package_ids: proposed.flatMap((wanted) => packages.find(({ name }) => name === wanted)?.id ?? []),
      expected_close_date: closesIn === undefined ? undefined : day(closesIn),
      next_step: next?.[0],
      next_step_date: next && day(next[1]),
    });
    const industry = Object.keys(industries).find((name) => industries[name]?.includes(company));
    if (industry) await api.patch(`/companies/${deal.company_id}`, { industry, city: cities[index % cities.length] });
    const path = `/deals/${deal.id}`;
    for (const [step, offset] of conversions.entries())
      await api.post(`${path}/convert`, { phase: laterPhases[step], date: day(offset) });
    if (!ending) return deal;
    const [offset, lost_reason] = ending;
    const closed_date = day(offset);
    if (lost_reason) await api.post(`${path}/lose`, { lost_reason, closed_date });
    // Won by someone who may not onboard, so the packages wait with the client.
    else await analyst.api.post(`${path}/win`, { closed_date });
    return deal;
  };
  const deals = await Promise.all(demoDeals.map(add));

  // The same hotel, typed a second time.
  const twin = await admin.api.post<{ id: string }>("/companies", {
    name: "Hotel Miramar S.L.",
    industry: "Hospitality",
    city: "Valencia",
    country: "Spain",
    notes: "Met at the tourism fair. Opens a second house in spring.",
  });
  await admin.api.post("/contacts", { name: "Pablo Serrano", job_title: "Front office", company_id: twin.id });
  const talkedAbout = deals.find(({ company_name }) => company_name === "Kestrel Bikes");
  await admin.api.post(`/deals/${talkedAbout?.id}/comments`, {
    text: "They liked the reel for Fjord. Let us show its numbers in the offer.",
  });
}
