import { index, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PostMilestone } from "../model/vocabulary";
import { contentPlans } from "./content-plans";
import { posts } from "./posts";
import { tasks } from "./work";

const post_id = text()
  .notNull()
  .references(() => posts.id);

/** What each generated slot was made for, so that it is made once, wherever it has been moved since. */
export const slotOrigins = sqliteTable(
  "slot_origins",
  {
    plan_id: text()
      .notNull()
      .references(() => contentPlans.id),
    source: text().$type<"retainer" | "template">().notNull(),
    /** A retainer's is like "reel#0", and a template's like "2027-03-22 09:00 instagram". */
    key: text().notNull(),
    post_id,
  },
  (table) => [primaryKey({ columns: [table.plan_id, table.source, table.key] })],
);

/** The tasks that make a post. */
export const postTasks = sqliteTable(
  "post_tasks",
  {
    post_id,
    task_id: text()
      .notNull()
      .references(() => tasks.id),
    done_when: text().$type<PostMilestone>().notNull(),
    /** When its posts last completed the task. Taking a publication back reopens no task that a person finished. */
    completed_at: text(),
  },
  (table) => [primaryKey({ columns: [table.post_id, table.task_id] }), index("post_tasks_by_task").on(table.task_id)],
);
