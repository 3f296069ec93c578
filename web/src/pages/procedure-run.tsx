import type { ReactElement } from "react";
import { runKind } from "../features/procedures/run-fields";
import { RunView } from "../features/procedures/run-view";
import type { StepScreens } from "../features/procedures/step-view";
import { RecordPage } from "../kit/record/record-page";
import { campaignScreens } from "./procedure-steps/campaign";
import { creationScreens } from "./procedure-steps/creation";
import { onboardingScreens } from "./procedure-steps/onboarding";
import { reportingScreens } from "./procedure-steps/reporting";
import { strategyScreens } from "./procedure-steps/strategy";

const screens: StepScreens = {
  ...onboardingScreens,
  ...strategyScreens,
  ...creationScreens,
  ...campaignScreens,
  ...reportingScreens,
};

export function RunPage(): ReactElement {
  return <RecordPage kind={runKind}>{(run) => <RunView key={run.id} run={run} screens={screens} />}</RecordPage>;
}
