import type { ReactElement } from "react";
import { outcomeIdOf } from "../../../db/model/procedure-kinds";
import { runKind } from "../features/procedures/run-fields";
import { RunView } from "../features/procedures/run-view";
import { StepForm, type StepProps } from "../features/procedures/step-form";
import type { StepScreens } from "../features/procedures/step-view";
import { RecordPage } from "../kit/record/record-page";
import { campaignScreens } from "./procedure-steps/campaign";
import { creationScreens, PostStep } from "./procedure-steps/creation";
import { onboardingScreens } from "./procedure-steps/onboarding";
import { ReviewResultsStep, reportingScreens } from "./procedure-steps/reporting";
import { strategyScreens } from "./procedure-steps/strategy";

/** A step without an action is most often a review, so it shows what there is to look at by then. */
function PlainStep(of: StepProps): ReactElement {
  if (outcomeIdOf(of.steps, "idea")) return <PostStep {...of} />;
  return outcomeIdOf(of.steps, "report") ? <ReviewResultsStep {...of} /> : <StepForm of={of} />;
}

const screens: StepScreens = {
  plain: PlainStep,
  ...onboardingScreens,
  ...strategyScreens,
  ...creationScreens,
  ...campaignScreens,
  ...reportingScreens,
};

export function RunPage(): ReactElement {
  return <RecordPage kind={runKind}>{(run) => <RunView key={run.id} run={run} screens={screens} />}</RecordPage>;
}
