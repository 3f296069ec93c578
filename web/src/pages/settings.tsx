import type { ReactElement } from "react";
import { WorkspaceForm } from "../features/workspace/workspace-form";
import { Page, PageBody } from "../kit/page";

export function SettingsPage(): ReactElement {
  return (
    <Page title="Settings">
      <PageBody>
        <WorkspaceForm className="grid max-w-md gap-4 p-4" />
      </PageBody>
    </Page>
  );
}
