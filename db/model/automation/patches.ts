import type { z } from "zod";
import { ClientPatch } from "../clients";
import { DealPatch } from "../deals";
import { PostPatch } from "../posts";
import { ProjectPatch, TaskPatch } from "../work";
import type { RuleField } from "./rule-fields";
import { entityOfTrigger, type TriggerName } from "./triggers";

/** A rule's edit passes the same schema as a person's. */
export const patches = {
  client: ClientPatch,
  deal: DealPatch,
  project: ProjectPatch,
  task: TaskPatch,
  post: PostPatch,
} satisfies Record<string, z.ZodObject>;
export type EditableEntity = keyof typeof patches;

/** Of a field that a rule can set. */
export function entityOfField(trigger: TriggerName, { scope }: RuleField): EditableEntity {
  return (scope === "record" ? entityOfTrigger(trigger) : scope === "parent" ? "task" : scope) as EditableEntity;
}
