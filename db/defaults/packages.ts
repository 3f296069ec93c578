import { instagramPackages } from "./instagram";
import type { DefaultPackage } from "./templates";
import { tiktokPackages } from "./tiktok";
import { websitePackages } from "./websites";
import { withWorkflow } from "./workflow";

/** Prices are examples, in US cents until the workspace has its own currency. */
export const defaultPackages: readonly DefaultPackage[] = [
  ...instagramPackages,
  ...tiktokPackages,
  ...websitePackages,
].map((values) => ({ ...values, task_templates: withWorkflow(values.task_templates) }));
