import type { ReactElement } from "react";
import { Navigate, useParams } from "react-router-dom";
import { wizardHref } from "../../../db/model/procedure-kinds";
import { useRecord } from "../data/records";
import { RunTable } from "../features/procedures/run-table";
import { Wizard } from "../features/procedures/wizard";
import { Page } from "../kit/page";
import { RecordPlaceholder } from "../kit/record/record-menu";

export const OnboardingWizardPage = (): ReactElement => <Wizard kind="onboarding" />;
export const StrategyWizardPage = (): ReactElement => <Wizard kind="strategic_planning" />;
export const CreationWizardPage = (): ReactElement => <Wizard kind="content_creation" />;
export const CampaignWizardPage = (): ReactElement => <Wizard kind="campaign_execution" />;
export const ReportingWizardPage = (): ReactElement => <Wizard kind="performance_reporting" />;

export function RunsPage(): ReactElement {
  return (
    <Page title="Procedure Runs">
      <RunTable />
    </Page>
  );
}

/** Search and history know a procedure by its id, and its page is its wizard. */
export function ProcedurePage(): ReactElement {
  const loaded = useRecord("procedure", useParams().id ?? "");
  if (!loaded.data) return <RecordPlaceholder isPage entity="procedure" loaded={loaded} />;
  return <Navigate replace to={wizardHref(loaded.data.kind)} />;
}
