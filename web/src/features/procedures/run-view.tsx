import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { type ProcedureKind, procedureKinds, wizardHref } from "../../../../db/model/procedure-kinds";
import type { RunStep, StepOutcome } from "../../../../db/model/procedure-steps";
import type { ProcedureRun } from "../../../../db/model/procedures";
import { useRecord } from "../../data/records";
import { WhenLoaded } from "../../kit/action";
import { PageBody } from "../../kit/page";
import { Conversation } from "../../kit/record/conversation";
import { Properties } from "../../kit/record/properties";
import { RecordPlaceholder } from "../../kit/record/record-menu";
import { useUrlParams } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { Outcomes } from "./outcomes";
import { runKind } from "./run-fields";
import { useSteps } from "./run-steps";
import { StepRail } from "./step-rail";
import { type StepScreens, StepView } from "./step-view";

const followedBy: Partial<Record<ProcedureKind, ProcedureKind>> = {
  onboarding: "strategic_planning",
  strategic_planning: "content_creation",
};

function recordsOf({ client_id, client_name }: ProcedureRun, steps: readonly RunStep[]): StepOutcome[] {
  return [{ entity: "client", id: client_id, name: client_name }, ...steps.flatMap(({ outcomes }) => outcomes)];
}

function Summary({ run, steps }: { run: ProcedureRun; steps: readonly RunStep[] }): ReactElement {
  const next = followedBy[run.kind];
  const noted = steps.filter(({ notes }) => notes.trim());
  return (
    <section aria-label="Summary" className="flex flex-col gap-3">
      <h2 className="flex items-center gap-2 font-semibold text-title">
        <CircleCheck className="size-5 text-success" />
        {procedureKinds[run.kind]} is complete
      </h2>
      <Outcomes outcomes={recordsOf(run, steps)} />
      {noted.map(({ number, title, notes }) => (
        <div key={number} className="wrap-anywhere">
          <h3 className="font-medium text-xs">Notes on {title}</h3>
          <p className="whitespace-pre-line text-muted">{notes}</p>
        </div>
      ))}
      {next && (
        <Link
          to={`${wizardHref(next)}?client_id=${run.client_id}`}
          className={`${buttonClass("primary")} self-end px-2.5`}
        >
          Go on to {procedureKinds[next].toLowerCase()}
        </Link>
      )}
    </section>
  );
}

interface RunViewProps {
  run: ProcedureRun;
  screens: StepScreens;
}

function Run({ run, screens, steps }: RunViewProps & { steps: readonly RunStep[] }): ReactElement {
  const client = useRecord("client", run.client_id);
  const [url] = useUrlParams();
  const step = steps[Number(url.get("step")) - 1] ?? steps.find(({ finished_at }) => !finished_at);
  return (
    <PageBody>
      <div className="grid min-h-full grid-cols-1 content-start lg:grid-cols-[17rem_minmax(0,1fr)] lg:grid-rows-[auto_auto_1fr]">
        <div className="max-lg:contents lg:row-span-3 lg:border-r">
          <StepRail steps={steps} shown={step} />
          <div className="border-t pt-3 max-lg:row-start-3 [&_dl]:grid-cols-[4.5rem_minmax(0,1fr)]">
            <Properties kind={runKind} record={run} names={["owner_id", "status"]} />
            {step && (
              <div className="px-3 pb-3">
                <Outcomes outcomes={recordsOf(run, steps)} />
              </div>
            )}
          </div>
        </div>
        <div className="max-w-4xl px-5 py-4 max-lg:border-t lg:py-6">
          {!step ? (
            <Summary run={run} steps={steps} />
          ) : client.data ? (
            <StepView key={step.number} runId={run.id} client={client.data} {...{ steps, step, screens }} />
          ) : (
            <RecordPlaceholder entity="client" loaded={client} />
          )}
        </div>
        <div className="pb-16">
          <Conversation kind={runKind} record={run} />
        </div>
      </div>
    </PageBody>
  );
}

export function RunView(props: RunViewProps): ReactElement {
  return (
    <WhenLoaded query={useSteps(props.run.id)} what="the steps">
      {({ items }) => <Run {...props} steps={items} />}
    </WhenLoaded>
  );
}
