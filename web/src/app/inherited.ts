// What a record that is made from the top bar takes from the page beneath it.
import type { Client } from "../../../db/model/clients";
import { openProjectStatuses } from "../../../db/model/vocabulary";
import type { Project } from "../../../db/model/work";
import { listedRecord } from "../data/cache";
import type { Values } from "../data/pending";
import { fetchRecords } from "../data/records";

export function recordIdIn(text: string): string | undefined {
  return /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(text)?.[0];
}

function recordsOfPage(): { client?: Client; project?: Project } {
  const id = recordIdIn(location.pathname);
  if (!id) return {};
  return {
    client: listedRecord("client", id) as Client | undefined,
    project: listedRecord("project", id) as Project | undefined,
  };
}

export function inheritedByProject(): Values {
  const { client, project } = recordsOfPage();
  if (client) return { client_id: client.id, client_name: client.name };
  return project?.client_id ? { client_id: project.client_id, client_name: project.client_name } : {};
}

async function newestOpenProject({ id }: Client): Promise<Project | undefined> {
  const params = { client_id: id, status: openProjectStatuses.join(","), sort: "-created_at" };
  const page = await fetchRecords<Project>("project", params, 1).catch(() => undefined);
  return page?.items[0];
}

/** A task has its client through its project, so a client's page offers the newest that is open. */
export async function inheritedByTask(): Promise<Values> {
  const { client, project: shown } = recordsOfPage();
  const project = shown ?? (client && (await newestOpenProject(client)));
  return project ? { project_id: project.id, project_name: project.name } : {};
}
