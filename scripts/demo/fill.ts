import { addClients } from "./clients.ts";
import { addPeople, type Colleague } from "./people.ts";
import { addWork } from "./work.ts";

/** Fills an empty workspace through its API, one area after another. */
export async function fillDemo(url: string): Promise<Colleague[]> {
  const agency = await addPeople(url);
  await addWork(agency, await addClients(agency));
  return agency.staff;
}
