import type { AutomationRule } from "./automation";
import type { Client } from "./clients";
import type { Member, Workspace } from "./people";
import type { ServicePackage } from "./services";
import type { Project, Task } from "./work";

/** The record of each entity. */
export interface Records {
  client: Client;
  project: Project;
  task: Task;
  service_package: ServicePackage;
  automation_rule: AutomationRule;
  member: Member;
  workspace: Workspace;
}
