// Rules to start from. No Zod here.
import { actionKinds } from "./actions";
import type { RuleAction, RuleDefinition } from "./rules";
import { usualRuleTime as time } from "./triggers";

export interface Recipe {
  description: string;
  rule: RuleDefinition;
}

function recipe(
  description: string,
  rule: Pick<RuleDefinition, "name" | "trigger" | "actions"> & Partial<RuleDefinition>,
): Recipe {
  return { description, rule: { offset: null, schedule: null, conditions: [], ...rule } };
}

const task = actionKinds.create_tasks.blank;

function notify(to: Extract<RuleAction, { type: "notify" }>["to"], message: string): RuleAction {
  return { type: "notify", to, member_ids: [], message };
}

export const recipes: readonly Recipe[] = [
  recipe("Moves a task to Review once its last subtask is done.", {
    name: "Review a task when its subtasks are done",
    trigger: "task.subtasks_done",
    conditions: [{ field: "status", operator: "is", value: ["todo", "in_progress"] }],
    actions: [{ type: "set_field", field: "status", value: "review" }],
  }),
  recipe("Makes a project Active when work on one of its tasks begins.", {
    name: "Start the project with its first task",
    trigger: "task.changed",
    conditions: [
      { field: "status", operator: "changed", value: null },
      { field: "status", operator: "is", value: ["in_progress", "review", "done"] },
      { field: "project.status", operator: "is", value: ["planning"] },
    ],
    actions: [{ type: "set_field", field: "project.status", value: "active" }],
  }),
  recipe("Makes an open task urgent two days after it was due, and tells its owner and the project's.", {
    name: "Escalate late tasks",
    trigger: "task.date",
    offset: { field: "due_date", days: 2, time },
    conditions: [{ field: "status", operator: "is", value: ["todo", "in_progress", "review"] }],
    actions: [
      { type: "set_field", field: "priority", value: "urgent" },
      notify(["owner", "project_owner"], "{name} was due on {date} and is still open."),
    ],
  }),
  recipe("Gives each new design task without an owner to the designer with the most room.", {
    name: "Share out design work",
    trigger: "task.created",
    conditions: [
      { field: "team", operator: "is", value: ["Design"] },
      { field: "owner_id", operator: "is_empty", value: null },
    ],
    actions: [{ type: "assign", member_id: null, team: "Design" }],
  }),
  recipe("Gives a post's owner a task, due the next day, when the client asks for changes.", {
    name: "Rework posts that come back",
    trigger: "post.sent_back",
    actions: [{ ...task, name: "Rework: {name}", days: 1, priority: "high", owner: "owner" }],
  }),
  recipe("Asks the owner of a completed project to hold a review and ask for a testimonial.", {
    name: "Wrap up finished projects",
    trigger: "project.done",
    actions: [notify(["owner", "client_owner"], "{name} is complete. Hold the review and ask for a testimonial.")],
  }),
  recipe("Tells the managers on the morning after an invoice was due.", {
    name: "Flag overdue invoices",
    trigger: "invoice.overdue",
    actions: [notify(["managers"], "{client} has not paid {name} ({amount}), which was due on {date}.")],
  }),
  recipe("Gives the owner of each active client a check-in call on the first of the month.", {
    name: "Monthly client check-in",
    trigger: "client.schedule",
    schedule: { every: "month", weekday: 1, day: 1, time },
    actions: [{ ...task, name: "Check in with {client}, {month}", days: 5, owner: "owner" }],
  }),
];
