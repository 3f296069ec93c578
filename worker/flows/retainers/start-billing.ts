// What onboarding bills: a retainer for a monthly package, and a draft invoice for a one-off.
import { and, eq, gte, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Client, Onboarding } from "../../../db/model/clients";
import type { Day } from "../../../db/model/days";
import { monthOn } from "../../../db/model/retainer-months";
import type { ServicePackage } from "../../../db/model/services";
import { subscriptions as table, workPeriods } from "../../../db/schema/retainers";
import { projects } from "../../../db/schema/work";
import { draftInvoices } from "../../invoices/draft-invoices";
import { answering, type Effects, join } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import type { LinkTargets } from "../../lib/links";
import { draftSubscription, insertTerms } from "../../retainers/create-subscriptions";
import { packageTitle } from "../../retainers/invoice-lines";
import { newWorkPeriod } from "../../retainers/new-work-period";
import { type Retainer, readRetainers } from "../../retainers/read-retainers";
import { nextDays, saveRetainer } from "../../retainers/save-retainer";

type DatedOnboarding = Onboarding & { start_date: Day };

function covers(clientId: string, { package_id, start_date }: DatedOnboarding): SQL | undefined {
  return and(
    eq(table.client_id, clientId),
    sql`+${table.package_id} = ${package_id}`,
    or(isNull(table.end_date), gte(table.end_date, start_date)),
    isNull(table.deleted_at),
  );
}

/** The client's retainer on that package, if it has one that has not ended by then. */
export async function readRunningRetainer(
  ctx: Ctx,
  clientId: string,
  input: DatedOnboarding,
): Promise<Retainer | undefined> {
  return (await readRetainers(ctx, covers(clientId, input)))[0];
}

export interface Onboarded {
  client: Client;
  input: DatedOnboarding;
  servicePackage: ServicePackage;
  projectId: string;
  running: Retainer | undefined;
  targets: LinkTargets;
}

function startRetainer(ctx: Ctx, { client, input, servicePackage, projectId, targets }: Onboarded): Effects {
  const { package_id, start_date, price, interval } = input;
  const wanted = { client_id: client.id, package_id, start_date, price, interval };
  const change = draftSubscription(ctx, wanted, servicePackage, targets);
  const period = newWorkPeriod(change.after, servicePackage, monthOn(start_date, start_date), projectId);
  const after = { ...change.after, ...nextDays(ctx, { ...change.after, revision: 0, billed: [], periods: [period] }) };
  return {
    records: [{ ...change, after }],
    guards: [
      { name: "first_retainer", holds: sql`not exists (select 1 from ${table} where ${covers(client.id, input)})` },
    ],
    statements: [...insertTerms(ctx, [after]), ctx.db.insert(workPeriods).values(period)],
  };
}

/** A second retainer would bill twice. The project becomes the month's that starts on its day, if that has none. */
function joinRetainer(ctx: Ctx, { input, servicePackage, projectId }: Onboarded, retainer: Retainer): Effects {
  const month = monthOn(retainer.start_date, input.start_date);
  if (month.from !== input.start_date) return {};
  const period = newWorkPeriod(retainer, servicePackage, month, projectId);
  const taking = ctx.db
    .insert(workPeriods)
    .values(period)
    .onConflictDoUpdate({
      target: [workPeriods.subscription_id, workPeriods.start_date],
      set: { project_id: projectId, state: "open" },
      setWhere: sql`(select deleted_at from ${projects} where ${projects.id} = ${workPeriods.project_id}) is not null`,
    });
  return join(
    answering(null, { statements: [taking] }),
    saveRetainer(ctx, { ...retainer, periods: [...retainer.periods, period] }),
  );
}

export async function startBilling(ctx: Ctx, onboarded: Onboarded): Promise<Effects> {
  const { client, input, servicePackage, running } = onboarded;
  if (servicePackage.billing === "monthly") {
    if (input.start_retainer === false) return {};
    return running ? joinRetainer(ctx, onboarded, running) : startRetainer(ctx, onboarded);
  }
  const { id: package_id, currency } = servicePackage;
  const unit_price = input.price ?? servicePackage.price;
  if (input.draft_invoice === false || !unit_price) return {};
  const line = {
    description: packageTitle(servicePackage),
    quantity: "1",
    unit_price,
    client_id: client.id,
    package_id,
  };
  return draftInvoices(ctx, [{ client_id: client.id, currency, lines: [line] }], [client]);
}
