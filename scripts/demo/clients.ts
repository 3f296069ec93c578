import type { Client } from "../../db/model/clients.ts";
import type { ServicePackage } from "../../db/model/services.ts";
import type { Project } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";
import { monthsSince } from "./retainers.ts";

interface DemoClient {
  name: string;
  site: string;
  time_zone?: string;
  notes: string;
  /** Each package, with the day from today on which it starts. */
  packages: [name: string, start: number][];
  hasLeft?: boolean;
}

const clients: DemoClient[] = [
  {
    name: "Café Éclair",
    site: "cafe-eclair",
    time_zone: "Europe/Paris",
    notes: "Three bakeries. No filming before 10, when the queue is long.",
    packages: [["Creator", -42]],
  },
  {
    name: "Fjord Outdoor",
    site: "fjord-outdoor",
    time_zone: "Europe/Oslo",
    notes: "Product names stay in Norwegian.",
    packages: [
      ["Executive", -16],
      ["Expanded 10", -6],
    ],
  },
  {
    name: "Lumen Skincare",
    site: "lumen-skin",
    notes: "Their legal team reads every claim about results.",
    packages: [["Professional", -4]],
  },
  {
    name: "Harbor & Pine Realty",
    site: "harborpine",
    notes: "The site must be live before the property fair.",
    packages: [["Plus", -19]],
  },
  {
    name: "Pulse Fitness",
    site: "pulse-fitness",
    notes: "The trainers film their own clips.",
    packages: [["Creator 15", 3]],
  },
  {
    name: "Old Mill Brewery",
    site: "oldmill",
    notes: "Took marketing in-house after the site went live.",
    packages: [["Standard", -75]],
    hasLeft: true,
  },
  {
    name: "Verde Plant Studio",
    site: "verde-plants",
    notes: "Signed for Instagram Creator; wants to start next month.",
    packages: [],
  },
  {
    name: "Atlas Language School",
    site: "atlas-school",
    notes: "Deciding between the Plus and Pro websites.",
    packages: [],
  },
];

/** Adds the clients and onboards them. Returns the projects that this makes. */
export async function addClients({ admin, manager, day }: DemoAgency): Promise<Project[]> {
  const packages = await manager.api.all<ServicePackage>("/service-packages");
  const projects: Project[] = [];
  for (const [index, { name, site, time_zone, notes, packages: booked, hasLeft }] of clients.entries()) {
    const owner_id = (index % 3 ? manager : admin).id;
    const { id } = await manager.api.post<Client>("/clients", {
      name,
      notes,
      time_zone,
      owner_id,
      website: `${site}.example`,
      email: `hello@${site}.example`,
    });
    for (const [packageName, start] of booked) {
      const servicePackage = packages.find((candidate) => candidate.name === packageName);
      const starts = servicePackage?.billing === "monthly" ? monthsSince(day(start), day(0)) : [day(start)];
      for (const start_date of starts) {
        const onboarding = { package_id: servicePackage?.id, start_date };
        const project = await manager.api.post<Project>(`/clients/${id}/onboard`, onboarding);
        projects.push(await manager.api.patch(`/projects/${project.id}`, { owner_id }));
      }
    }
    if (hasLeft) await manager.api.patch(`/clients/${id}`, { status: "churned" });
  }
  return projects;
}
