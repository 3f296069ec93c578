import { agency } from "./agency";

export const zones = {
  Berlin: "Europe/Berlin",
  Auckland: "Pacific/Auckland",
  Angeles: "America/Los_Angeles",
  Home: null,
};

/** An agency in New York, with a client in each of three other zones and one in its own. */
export async function clientsInZones() {
  const world = await agency();
  await world.admin.patch("/workspace", { time_zone: "America/New_York" });
  const clients = {};
  for (const [name, time_zone] of Object.entries(zones))
    clients[name] = await world.manager.post("/clients", { name, time_zone });
  const add = (client, values) =>
    world.user.post("/posts", { client_id: clients[client].id, channel: "instagram", caption: "Hello", ...values });
  return { ...world, clients, add };
}
