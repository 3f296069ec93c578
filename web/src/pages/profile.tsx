import type { ReactElement } from "react";
import { FeedSettings } from "../features/activities/feed-settings";
import { DeviceSettings } from "../features/auth/device-settings";
import { SecuritySettings } from "../features/auth/security-settings";
import { ApiTokens } from "../features/people/api-tokens";
import { ProfileDetails } from "../features/people/profile-details";
import { TabbedPage } from "../kit/tabbed-page";

const views = {
  details: { label: "Details", View: ProfileDetails },
  security: { label: "Security", View: SecuritySettings },
  devices: { label: "Devices", View: DeviceSettings },
  calendar: { label: "Calendar feed", View: FeedSettings },
  tokens: { label: "API tokens", View: ApiTokens },
};

export function ProfilePage(): ReactElement {
  return <TabbedPage title="Profile" views={views} first="details" />;
}
