import { expect } from "vitest";
import { twoClients } from "./two-clients";

/** Two clients and a freelancer, with 90.00 an hour as the default rate since 2026. Today is 2027-01-15. */
export async function timedAgency() {
  const world = await twoClients();
  await world.manager.post("/billing-rates", { amount: 9000, from_date: "2026-01-01" });
  return {
    ...world,
    log: (person, minutes, more = {}) =>
      person.post("/time-entries", { task_id: world.mine.task.id, minutes, ...more }),
    /** The entry with all its fields. */
    stored: ({ id }) => world.admin.get(`/time-entries/${id}`),
  };
}

/** A 422 that names the field. */
export const faultIn = (field) => ({ status: 422, fields: { [field]: expect.any(String) } });
