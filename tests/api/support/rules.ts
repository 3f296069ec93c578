import { agency } from "./agency";

/** An agency with a client and a project, and short ways to make rules and to read their runs. */
export async function agencyWithRules(now?) {
  const world = await agency(now);
  const { manager, clock, cron } = world;
  const client = await manager.post("/clients", { name: "Acme", status: "active", email: "hi@acme.example" });
  const project = await manager.post("/projects", { name: "Launch", client_id: client.id });
  return {
    ...world,
    client,
    project,
    rule: (trigger, actions, more = {}) =>
      manager.post("/automation-rules", { name: trigger, trigger, actions: [actions].flat(), ...more }),
    task: (values = {}) => manager.post("/tasks", { name: "Brief", project_id: project.id, ...values }),
    runsOf: async ({ id }) => (await manager.all(`/automation-runs?rule_id=${id}`)).reverse(),
    /** Ticks at each moment. The clock then goes back, since the sessions would have ended. */
    tickAt: async (...moments) => {
      const start = clock.now;
      for (const moment of moments) {
        clock.now = new Date(moment);
        await cron();
      }
      clock.now = start;
    },
  };
}

export const set = (field, value) => ({ type: "set_field", field, value });
export const when = (field, operator, value?) => ({ field, operator, value });
export const newTask = (name, more = {}) => ({ type: "create_tasks", name, ...more });
export const tell = (message = "{name}") => ({ type: "notify", to: ["managers"], message });
