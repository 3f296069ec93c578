import type { Client } from "../../../db/model/clients";
import { createActivities } from "../../activities/save-activities";
import { clients } from "../../clients/clients";
import type { Ctx } from "../../lib/context";
import { load } from "../../lib/load";
import { invalid } from "../../lib/problems";
import { updateRecords } from "../../lib/records";
import type { RunState } from "../../procedures/run-steps";
import { packages } from "../../services/packages";
import { projects } from "../../work/projects";
import { onboardClient } from "../onboard";
import { addClientContacts } from "./client-contacts";
import { loadChosen, making, type Work, type Works, working } from "./step-work";

export async function editClient(ctx: Ctx, { run }: RunState, values: Partial<Client>): Promise<Work> {
  const client = { id: run.client_id, name: run.client_name };
  return working(await updateRecords(ctx, clients, [{ ...values, id: client.id }]), "client", client);
}

export const onboardingWorks: Works<"client" | "contacts" | "package" | "brand" | "kickoff" | "onboard"> = {
  client: editClient,
  contacts: (ctx, { run }, { contacts }) => addClientContacts(ctx, run.client_id, contacts),
  package: async (ctx, _state, { package_id }) =>
    working({}, "service_package", await loadChosen(ctx, packages, "package_id", package_id)),
  brand: editClient,
  kickoff: async (ctx, { run }, meeting) => {
    if (!meeting.starts_at && !meeting.date) throw invalid({ starts_at: "Choose when to meet." });
    return making(await createActivities(ctx, [{ ...meeting, kind: "meeting", client_id: run.client_id }]), "activity");
  },
  onboard: async (ctx, { run }, input) => {
    const onboarding = await onboardClient(ctx, run.client_id, input);
    const work = making(onboarding, "project", "subscription", "invoice");
    if (work.outcomes.length) return work;
    // The same onboarding has been done outside the run.
    return working(onboarding, "project", await load(ctx, projects, onboarding.answer.decode([])));
  },
};
