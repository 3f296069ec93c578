import { automationArea } from "./automation/rules";
import { clientArea } from "./clients/clients";
import { collaborationArea } from "./collaboration/routes";
import { findingArea } from "./finding/routes";
import { onboardingFlow } from "./flows/onboard";
import { packageFlow } from "./flows/save-packages";
import { workspaceFlow } from "./flows/set-up-workspace";
import type { Area } from "./lib/area";
import { liveArea } from "./live/routes";
import { notificationArea } from "./notifications/routes";
import { peopleArea } from "./people/routes";
import { workArea } from "./work/routes";

export const areas: readonly Area[] = [
  peopleArea,
  workspaceFlow,
  liveArea,
  packageFlow,
  automationArea,
  clientArea,
  onboardingFlow,
  workArea,
  collaborationArea,
  findingArea,
  notificationArea,
];
