import type { Project, Task } from "../../db/model/work.ts";
import { apiClient } from "../lib/api-client.ts";
import { moodBoard } from "./mood-board.ts";
import { type Colleague, type DemoAgency, demoPassword } from "./people.ts";

type Line = [firstName: string, text: string];

const caseStudy: Line[] = [
  ["Maya", "@Amara Okafor could you pull the numbers for the spring campaign? I need reach and sign-ups."],
  [
    "Amara",
    "Here they are:\n\n- Reach **up 64%** on the quarter before\n- 1,240 newsletter sign-ups\n- The best post was the glacier reel",
  ],
  ["Tomas", "I added a mood board for the layout. @Maya Castell is the blue too cold next to their logo?"],
];

const proposal: Line[] = [
  [
    "Jonas",
    "I read it through. @Maya Castell two things before it goes out:\n\n1. Lead with **Pro**, since they need three languages\n2. Add a line on who writes the translations",
  ],
];

const clientNews: Line[] = [
  ["Priya", "Ingrid is away next week, so approvals go to Henrik. @Jonas Berg @Yuki Mori"],
  ["Yuki", "Thanks. I will send him the rough cuts on Monday."],
];

/** A colleague's client sends only JSON, so the bytes go with a session of their own. */
async function addMoodBoard({ api, email }: Colleague, path: string): Promise<void> {
  const { origin } = new URL((await api.raw("GET", "/me")).url);
  const { access_token } = await apiClient(fetch, `${origin}/auth/v1`).post<{ access_token: string }>(
    "/token?grant_type=password",
    { email, password: demoPassword },
  );
  const headers = { Authorization: `Bearer ${access_token}`, "Content-Type": "image/png" };
  const sendImage = (url: string): Promise<Response> => fetch(url, { method: "POST", headers, body: moodBoard() });
  await apiClient(sendImage, `${origin}/api/v1`).post(`${path}/files?name=mood-board.png`);
}

export async function addCollaboration({ admin, staff }: DemoAgency): Promise<void> {
  const named = (firstName: string): Colleague => staff.find(({ name }) => name.startsWith(firstName)) ?? admin;
  const talk = async (path: string, lines: Line[]): Promise<void> => {
    for (const [firstName, text] of lines) await named(firstName).api.post(`${path}/comments`, { text });
  };
  const taskPath = async (q: string): Promise<string> =>
    `/tasks/${(await admin.api.all<Task>(`/tasks?q=${encodeURIComponent(q)}`))[0]?.id}`;

  const study = await taskPath("Write the Fjord Outdoor case study");
  await addMoodBoard(named("Tomas"), study);
  await talk(study, caseStudy);
  await talk(await taskPath("Send the proposal to Atlas"), proposal);
  const [project] = await admin.api.all<Project>("/projects?q=Fjord");
  await talk(`/clients/${project?.client_id}`, clientNews);
}
