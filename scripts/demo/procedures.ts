// Runs that stand at different steps, and the goals that one of them has set.
import type { Client } from "../../db/model/clients.ts";
import type { ProcedureKind } from "../../db/model/procedure-kinds.ts";
import type { StepProgress } from "../../db/model/procedure-steps.ts";
import type { ProcedureRun } from "../../db/model/procedures.ts";
import type { DemoAgency } from "./people.ts";

type Step = Omit<StepProgress, "number"> & { input?: object };

export async function addProcedureRuns({ manager: { api }, day }: DemoAgency): Promise<void> {
  const clients = await api.all<Client>("/clients");
  /** A step with an `input` is finished, and one without is left half done. */
  const run = async (kind: ProcedureKind, clientName: string, steps: Step[]): Promise<void> => {
    const client_id = clients.find(({ name }) => name === clientName)?.id;
    const { id } = await api.post<ProcedureRun>("/procedure-runs", { kind, client_id });
    for (const [index, { input, ...progress }] of steps.entries()) {
      const number = index + 1;
      if (Object.keys(progress).length) await api.post(`/procedure-runs/${id}/save-step`, { number, ...progress });
      if (input) await api.post(`/procedure-runs/${id}/finish-step`, { number, input });
    }
  };
  const goals = [
    { name: "Sell the spring range online", target: "120 orders a month from Instagram", due_date: day(90) },
    { name: "Be known for repairs", target: "300 saves of repair posts", due_date: day(60) },
  ];
  await Promise.all([
    run("onboarding", "Verde Plant Studio", [
      { check: [0], input: {} },
      { notes: "The owner answers mail only in the evening. Ask who runs the shop by day." },
    ]),
    run("strategic_planning", "Fjord Outdoor", [
      { check: [0, 1, 2], notes: "Repair posts are saved most. Product shots reach the fewest people.", input: {} },
      { input: {} },
      { input: { goals } },
      { check: [0], notes: "Routes, repairs, and what is in the pack." },
    ]),
    run("content_creation", "Lumen Skincare", [{ entries: { theme: "A three-step winter routine" } }]),
    run("campaign_execution", "Café Éclair", [
      { check: [0, 1], notes: "Breakfast boxes for offices nearby. Aim: 25 standing orders." },
    ]),
    run("performance_reporting", "Pulse Fitness", [{ check: [0, 1] }]),
  ]);
}
