import type { ReactElement } from "react";
import { AccessSettings } from "../features/workspace/access-settings";
import { AuditLog } from "../features/workspace/audit-log";
import { DataDownload } from "../features/workspace/data-download";
import { GeneralSettings } from "../features/workspace/general-settings";
import { MailSettingsView } from "../features/workspace/mail-settings";
import { ProviderSettings } from "../features/workspace/provider-settings";
import { WorkingDays } from "../features/workspace/working-days";
import { TabbedPage } from "../kit/tabbed-page";

const views = {
  general: { label: "General", View: GeneralSettings },
  "working-days": { label: "Working days", View: WorkingDays },
  access: { label: "Access", View: AccessSettings },
  "sign-in": { label: "Sign-in", View: ProviderSettings },
  mail: { label: "Mail", View: MailSettingsView },
  "audit-log": { label: "Audit log", View: AuditLog },
  data: { label: "Data", View: DataDownload },
};

export function SettingsPage(): ReactElement {
  return <TabbedPage title="Settings" views={views} first="general" />;
}
