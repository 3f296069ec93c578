import { addClients } from "./clients.ts";
import { addCollaboration } from "./collaboration.ts";
import { addPeople, type Colleague } from "./people.ts";
import { addTaskDetails } from "./task-details.ts";
import { addWork } from "./work.ts";

/** Fills an empty workspace through its API, one area after another. */
export async function fillDemo(url: string): Promise<Colleague[]> {
  const agency = await addPeople(url);
  await addWork(agency, await addClients(agency));
  await addTaskDetails(agency);
  await addCollaboration(agency);
  return agency.staff;
}
