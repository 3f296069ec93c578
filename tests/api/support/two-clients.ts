import { agency } from "./agency";

/** An agency with two clients, each with a project and a task, and a freelancer who sees only the first. */
export async function twoClients() {
  const world = await agency();
  const make = async (name) => {
    const client = await world.manager.post("/clients", { name });
    const project = await world.manager.post("/projects", {
      name: `${name} project`,
      client_id: client.id,
      budget: 5000,
    });
    return {
      client,
      project,
      task: await world.manager.post("/tasks", { name: `${name} task`, project_id: project.id }),
    };
  };
  const [mine, secret] = [await make("Mine"), await make("Secret")];
  await world.manager.post("/tasks", { name: "Internal task" });
  return {
    ...world,
    mine,
    secret,
    freelancer: await world.invite("fay@example.com", "user", { client_ids: [mine.client.id] }),
  };
}
