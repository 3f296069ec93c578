import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { generatedDay } from "../../db/model/calendar";
import { type Client, Onboarding } from "../../db/model/clients";
import { addDays, type Day } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import { may } from "../../db/model/permissions";
import { onboardingProjectDays, onboardingProjectName } from "../../db/model/planning";
import type { ServicePackage } from "../../db/model/services";
import { Project } from "../../db/model/work";
import { projects as projectTable } from "../../db/schema/work";
import { clients } from "../clients/clients";
import type { Area } from "../lib/area";
import { answering, type Changes, type Effects, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { finishJobs } from "../lib/jobs";
import { type LinkTargets, linkGuards, readLinkTargets } from "../lib/links";
import { load, lookUp, only } from "../lib/load";
import { forbidden, invalid, Problem } from "../lib/problems";
import { present } from "../lib/resource";
import { route } from "../lib/route";
import type { Retainer } from "../retainers/read-retainers";
import { packages } from "../services/packages";
import { projects } from "../work/projects";
import { awaitedMonthPlan } from "./content-plans/first-month";
import { readRunningRetainer, startBilling } from "./retainers/start-billing";
import { finishOnboardingRules } from "./rules/take-runs";

function sameOnboarding(clientId: string, packageId: string, start: Day): SQL | undefined {
  return and(
    eq(projectTable.client_id, clientId),
    eq(projectTable.package_id, packageId),
    eq(projectTable.onboarding_date, start),
    isNull(projectTable.deleted_at),
  );
}

/** What one onboarding rests on. It needs only the client's id, so it shares a trip with the client itself. */
interface Grounds {
  input: Onboarding & { start_date: Day };
  servicePackage: ServicePackage | undefined;
  /** The project of the same onboarding, if it has been done before. */
  earlierId: string | undefined;
  running: Retainer | undefined;
  targets: LinkTargets;
}

async function readGrounds(ctx: Ctx, client_id: string, wanted: Onboarding): Promise<Grounds> {
  const input = { ...wanted, start_date: wanted.start_date ?? today(ctx) };
  const { package_id, start_date } = input;
  const isRepeat = sameOnboarding(client_id, package_id, start_date);
  const [found, [earlier], running, targets] = await Promise.all([
    lookUp(ctx, packages, [package_id]),
    ctx.read(ctx.db.select({ id: projectTable.id }).from(projectTable).where(isRepeat)),
    readRunningRetainer(ctx, client_id, input),
    readLinkTargets(ctx, "project", [{ client_id, package_id }]),
  ]);
  return { input, servicePackage: found.get(package_id), earlierId: earlier?.id, running, targets };
}

async function planProject(ctx: Ctx, client: Client, grounds: Grounds): Promise<{ id: string; effects: Effects }> {
  const { input, servicePackage, earlierId, running, targets } = grounds;
  const { package_id, start_date, assign_by_load } = input;
  if (earlierId) return { id: earlierId, effects: {} };
  if (!servicePackage) throw invalid({ package_id: "This service package does not exist." });

  const values: Partial<Project> = {
    name: onboardingProjectName(client.name, servicePackage.name).slice(0, limits.nameLength).toWellFormed(),
    client_id: client.id,
    package_id,
    status: "planning",
    priority: "medium",
    onboarding_date: start_date,
    start_date,
    end_date: generatedDay(addDays(start_date, onboardingProjectDays), ctx.workspace),
    budget: input.price ?? servicePackage.price,
    currency: servicePackage.currency,
    tags: [...new Set([servicePackage.category, servicePackage.name])],
    team: ["Auto-assigned"],
  };
  const withClient: LinkTargets = new Map([
    ...targets,
    [client.id, { entity: "client", id: client.id, name: client.name, client_id: client.id }],
  ]);
  const project = draftNew(ctx, projects, values, withClient);
  const project_id = project.after.id;
  const isRepeat = sameOnboarding(client.id, package_id, start_date);
  const facts = { onboarded_project_id: project_id, assign_by_load };
  const effects: Effects = {
    records: [project],
    guards: [
      { name: "first_onboarding", holds: sql`not exists (select 1 from ${projectTable} where ${isRepeat})` },
      ...linkGuards(targets.values()),
    ],
    happenings: [{ trigger: "client.onboarded", record_id: client.id, facts, isAwaited: true }],
    jobs: [awaitedMonthPlan(project_id, package_id)],
  };
  const onboarded = { client, input, servicePackage, projectId: project_id, running, targets: withClient };
  return { id: project_id, effects: join(answering(null, effects), await startBilling(ctx, onboarded)) };
}

async function planAll(ctx: Ctx, client: Client, all: Grounds[]): Promise<Changes<string[]>> {
  const planned = await Promise.all(all.map((grounds) => planProject(ctx, client, grounds)));
  const isRepeat = all.every(({ earlierId }) => earlierId);
  const activated = isRepeat ? [] : draftEdit(ctx, clients, client, { status: "active" }, { action: "onboarded" });
  return join(answering(planned.map(({ id }) => id)), ...planned.map(({ effects }) => effects), { records: activated });
}

/**
 * Makes a project for each package and queues the rules that fill them. Answers with the projects' ids, whose rules the
 * caller runs with `finishOnboarding`. A client that is made in the same batch must come first in it, and be active.
 */
export async function planOnboarding(ctx: Ctx, client: Client, inputs: Onboarding[]): Promise<Changes<string[]>> {
  if (!may(ctx.actor, "client.onboard")) throw forbidden();
  const distinct = new Map(inputs.map((input) => [input.package_id, input]));
  return planAll(ctx, client, await Promise.all([...distinct.values()].map((one) => readGrounds(ctx, client.id, one))));
}

export async function onboardClient(ctx: Ctx, clientId: string, input: Onboarding): Promise<Changes<string>> {
  if (!may(ctx.actor, "client.onboard")) throw forbidden();
  const [client, grounds] = await Promise.all([load(ctx, clients, clientId), readGrounds(ctx, clientId, input)]);
  return mapAnswer(await planAll(ctx, client, [grounds]), only);
}

/** Runs the rules of the projects, after their commit. */
export async function finishOnboarding(ctx: Ctx, projectIds: readonly string[]): Promise<void> {
  if (!projectIds.length) return;
  let isFinished = await finishOnboardingRules(ctx, projectIds);
  // The slots of a content plan take their days from the tasks, so it waits for them.
  for (const id of projectIds) isFinished &&= await finishJobs(ctx, id);
  if (isFinished) return;
  throw new Problem(
    503,
    "rules_failed",
    "The project was made, but its tasks were not. Onboard again to add them; nothing will be doubled.",
    { retryAfterSeconds: 1 },
  );
}

export const onboardingRoutes = new Hono<AppEnv>().post(
  "/:id/onboard",
  route(
    { summary: "Onboard a client on a package", needs: "client.onboard", json: Onboarding, answers: Project },
    async (ctx, { id, json }) => {
      const projectId = await commit(ctx, () => onboardClient(ctx, id, json));
      await finishOnboarding(ctx, [projectId]);
      return present(ctx, projects, await load(ctx, projects, projectId));
    },
  ),
);

export const onboardingFlow: Area = { routes: { "/clients": onboardingRoutes } };
