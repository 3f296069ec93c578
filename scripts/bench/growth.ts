// What ten times the data costs.
import { asking } from "./baseline.ts";
import { filledIds } from "./many-tasks.ts";
import { heading, ratioRow } from "./results.ts";
import { medians } from "./timing.ts";
import type { Workspace } from "./workspaces.ts";

const current = "/tasks?project_closed=false";
const open = "status=todo,in_progress,review";

function listsOf(ownerId: string): Record<string, string> {
  return {
    "Tasks, newest first": current,
    "Tasks by name": `${current}&sort=name`,
    "Open tasks by due date": `${current}&${open}&sort=due_date`,
    "My open tasks": `${current}&owner_id=${ownerId}&${open}&sort=due_date`,
    "High priority": `${current}&priority=high`,
    "A project's tasks": `/tasks?project_id=${filledIds.projectId}`,
    "A client's tasks": `/tasks?client_id=${filledIds.clientId}`,
    "Board: a column": `${current}&status=review&sort=position`,
    "Board: counts by status": "/tasks/groups?by=status&project_closed=false",
    "Board: counts by owner": "/tasks/groups?by=owner_id&project_closed=false",
    "Board: counts by project": "/tasks/groups?by=project_id&project_closed=false",
    Projects: "/projects",
    Clients: "/clients",
    "Tasks with a common word": `${current}&q=design`,
    "Search for a common word": "/search?q=design",
    "Search for a rare word": "/search?q=rare",
    "Search for two words": "/search?q=post%20417",
    "Search that finds nothing": "/search?q=zebra",
  };
}

export async function compareSizes(small: Workspace, large: Workspace): Promise<void> {
  heading("At ten times the data", "Large", "Small", "Ratio", "At most 1.5");
  for (const [work, path] of Object.entries(listsOf(small.session.user.id)))
    ratioRow(work, ...(await medians([asking(large, path), asking(small, path)], { rounds: 120, seconds: 3 })), 1.5);
}

type Paths = Record<string, { get?: { parameters?: { required?: boolean }[] } }>;

/** The dashboard, and every report that can be asked for without a choice. */
async function reportPaths(workspace: Workspace): Promise<string[]> {
  const paths: Paths = JSON.parse(await asking(workspace, "/openapi.json")()).paths;
  const plain = Object.entries(paths).filter(([, { get }]) => get && !get.parameters?.some(({ required }) => required));
  return plain
    .map(([path]) => path)
    .filter((path) => /^\/(dashboard|system-usage|workload|process|figures\/)/.test(path));
}

/** Reports that need a choice, for the client of 500 tasks or over all tasks. */
async function choices(workspace: Workspace): Promise<Record<string, string>> {
  const body = { client_id: filledIds.clientId, month: new Date().toISOString().slice(0, 7) };
  const { id } = JSON.parse(await asking(workspace, "/reports/find-or-draft", { method: "POST", body })());
  const custom = "/figures/custom?entity=task&group_by=status";
  return {
    "A client's monthly report": `/reports/${id}/document`,
    "Monthly reports by client": "/reports/months",
    "Custom report: a client's tasks by status": `${custom}&filters=client_id%3D${filledIds.clientId}`,
    "Custom report: last month's due tasks by status": `${custom}&date_field=due_date&period=last-month`,
  };
}

export async function compareReports(large: Workspace, size: string): Promise<void> {
  heading(`Dashboard and reports, at ${size} tasks`, "Time", "A get", "Ratio", "At most 20");
  const get = asking(large, `/tasks/${filledIds.taskId}`);
  const reports = {
    ...(await choices(large)),
    ...Object.fromEntries((await reportPaths(large)).map((path) => [`\`${path}\``, path])),
  };
  for (const [work, path] of Object.entries(reports))
    ratioRow(work, ...(await medians([asking(large, path), get], { rounds: 40, seconds: 2 })), 20);
}
