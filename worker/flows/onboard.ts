import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { generatedDay } from "../../db/model/calendar";
import { Onboarding } from "../../db/model/clients";
import { addDays, type Day } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import { may } from "../../db/model/permissions";
import { onboardingProjectDays, onboardingProjectName } from "../../db/model/planning";
import { onboardsService } from "../../db/model/rule-matching";
import { Project } from "../../db/model/work";
import { projects as projectTable } from "../../db/schema/work";
import { allRules } from "../automation/rules";
import { clients } from "../clients/clients";
import type { Area } from "../lib/area";
import { answering, type Changes } from "../lib/changes";
import { commit } from "../lib/commit";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { finishJobs } from "../lib/jobs";
import { linkGuards, readLinkTargets } from "../lib/links";
import { load, lookUp } from "../lib/load";
import { forbidden, invalid, Problem } from "../lib/problems";
import { present } from "../lib/resource";
import { route } from "../lib/route";
import { packages } from "../services/packages";
import { projects } from "../work/projects";
import { ruleJob } from "./run-rule";

function sameOnboarding(clientId: string, packageId: string, start: Day): SQL | undefined {
  return and(
    eq(projectTable.client_id, clientId),
    eq(projectTable.package_id, packageId),
    eq(projectTable.onboarding_date, start),
    isNull(projectTable.deleted_at),
  );
}

/** Makes the client's project and queues the rules that fill it. Answers with the project's id. */
export async function onboardClient(
  ctx: Ctx,
  client_id: string,
  { package_id, start_date = today(ctx), assign_by_load }: Onboarding,
): Promise<Changes<string>> {
  if (!may(ctx.actor, "client.onboard")) throw forbidden();
  const isRepeat = sameOnboarding(client_id, package_id, start_date);
  const [client, found, [earlier], rules, targets] = await Promise.all([
    load(ctx, clients, client_id),
    lookUp(ctx, packages, [package_id]),
    ctx.read(ctx.db.select({ id: projectTable.id }).from(projectTable).where(isRepeat)),
    allRules(ctx),
    readLinkTargets(ctx, "project", [{ client_id, package_id }]),
  ]);
  if (earlier) return answering(earlier.id);
  const servicePackage = found.get(package_id);
  if (!servicePackage) throw invalid({ package_id: "This service package does not exist." });

  const values: Partial<Project> = {
    name: onboardingProjectName(client.name, servicePackage.name).slice(0, limits.nameLength).toWellFormed(),
    client_id,
    package_id,
    status: "planning",
    priority: "medium",
    onboarding_date: start_date,
    start_date,
    end_date: generatedDay(addDays(start_date, onboardingProjectDays), ctx.workspace),
    budget: servicePackage.price,
    currency: servicePackage.currency,
    tags: [...new Set([servicePackage.category, servicePackage.name])],
    team: ["Auto-assigned"],
  };
  const project = draftNew(ctx, projects, values, targets);
  const project_id = project.after.id;
  return answering(project_id, {
    records: [project, ...draftEdit(ctx, clients, client, { status: "active" }, { action: "onboarded" })],
    guards: [
      { name: "first_onboarding", holds: sql`not exists (select 1 from ${projectTable} where ${isRepeat})` },
      ...linkGuards(targets.values()),
    ],
    jobs: rules
      .filter((rule) => rule.enabled && onboardsService(rule, servicePackage.category))
      .map((rule) =>
        ruleJob.create({
          key: `${rule.id}:${project_id}`,
          subject_id: project_id,
          isAwaited: true,
          payload: { rule_id: rule.id, project_id, package_id, start_date, assign_by_load },
        }),
      ),
  });
}

export const onboardingRoutes = new Hono<AppEnv>().post(
  "/:id/onboard",
  route(
    { summary: "Onboard a client on a package", needs: "client.onboard", json: Onboarding, answers: Project },
    async (ctx, { id, json }) => {
      const projectId = await commit(ctx, () => onboardClient(ctx, id, json));
      if (!(await finishJobs(ctx, projectId))) {
        throw new Problem(
          503,
          "rules_failed",
          "The project was made, but its tasks were not. Onboard again to add them; nothing will be doubled.",
          {
            retryAfterSeconds: 1,
          },
        );
      }
      return present(ctx, projects, await load(ctx, projects, projectId));
    },
  ),
);

export const onboardingFlow: Area = { routes: { "/clients": onboardingRoutes }, jobKinds: [ruleJob] };
