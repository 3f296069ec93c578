import { addDays, type Day } from "../../db/model/days.ts";
import type { InvitedMember, Me, MemberPatch } from "../../db/model/people.ts";
import type { Role, Team } from "../../db/model/vocabulary.ts";
import { type ApiClient, apiClient } from "../lib/api-client.ts";

export const demoPassword = "revel-demo";

export interface Colleague {
  id: string;
  name: string;
  email: string;
  role: Role;
  team: Team | null;
  api: ApiClient;
}

export interface DemoAgency {
  admin: Colleague;
  manager: Colleague;
  staff: Colleague[];
  /** So many days from today. */
  day: (offset: number) => Day;
}

interface Session {
  access_token: string;
  user: { id: string };
}

function addressOf(name: string): string {
  return `${name.split(" ")[0]?.toLowerCase()}@northlight.example`;
}

const users: [name: string, team: Team][] = [
  ["Priya Nair", "Content"],
  ["Tomas Lindgren", "Design"],
  ["Yuki Mori", "Video"],
  ["Amara Okafor", "Analytics"],
  ["Luis Ortega", "Development"],
  ["Hanna Weber", "QA"],
];

export async function addPeople(url: string): Promise<DemoAgency> {
  const auth = (token?: string): ApiClient => apiClient(fetch, `${url}/auth/v1`, token);
  const colleague = ({ access_token, user }: Session, name: string, role: Role, team: Team | null): Colleague => ({
    id: user.id,
    name,
    email: addressOf(name),
    role,
    team,
    api: apiClient(fetch, `${url}/api/v1`, access_token),
  });

  const founder = "Maya Castell";
  const admin = colleague(
    await auth().post("/signup", { email: addressOf(founder), password: demoPassword, data: { name: founder } }),
    founder,
    "admin",
    null,
  );
  await admin.api.patch("/workspace", {
    name: "Northlight (demo)",
    currency: "EUR",
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

  const invite = async (name: string, role: Role, team: Team, more: MemberPatch = {}): Promise<Colleague> => {
    const { invite_url } = await admin.api.post<InvitedMember>("/members", {
      email: addressOf(name),
      name,
      role,
      team,
      send_mail: false,
      ...more,
    });
    const session = await auth().post<Session>("/verify", {
      type: "invite",
      token_hash: new URL(invite_url).searchParams.get("token_hash"),
    });
    await auth(session.access_token).put("/user", { password: demoPassword });
    return colleague(session, name, role, team);
  };
  const manager = await invite("Jonas Berg", "manager", "Content");
  const others = await Promise.all(users.map(([name, team]) => invite(name, "user", team)));

  const today = (await admin.api.get<Me>("/me")).workspace?.today ?? "";
  await admin.api.patch(`/members/${manager.id}`, { time_off: [{ from: addDays(today, 17), to: addDays(today, 23) }] });

  // The freelancer's client is made here, since the others come later.
  const client = await manager.api.post<{ id: string }>("/clients", { name: "Wildflower Studio", status: "active" });
  const freelancer = await invite("Noor Haddad", "user", "Design", { client_ids: [client.id], weekly_hours: 16 });
  const project = await manager.api.post<{ id: string }>("/projects", {
    name: "Wildflower brand refresh",
    client_id: client.id,
  });
  await manager.api.post("/tasks", {
    name: "Sketch three logo directions",
    project_id: project.id,
    owner_id: freelancer.id,
    due_date: addDays(today, 5),
  });
  const applicant = "Felix Brandt";
  await auth().post("/signup", { email: addressOf(applicant), password: demoPassword, data: { name: applicant } });

  return { admin, manager, staff: [admin, manager, ...others], day: (offset) => addDays(today, offset) };
}
