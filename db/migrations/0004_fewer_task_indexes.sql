DROP INDEX `tasks_by_search_text`;--> statement-breakpoint
DROP INDEX `tasks_by_due_key`;--> statement-breakpoint
DROP INDEX `tasks_by_status_rank`;--> statement-breakpoint
DROP INDEX `tasks_by_priority_rank`;--> statement-breakpoint
DROP INDEX `tasks_by_status_position`;--> statement-breakpoint
DROP INDEX `tasks_by_status_due_key`;--> statement-breakpoint
DROP INDEX `tasks_by_status_created_at`;--> statement-breakpoint
DROP INDEX `tasks_by_owner_id_status_due_key`;--> statement-breakpoint
DROP INDEX `tasks_by_last_day`;--> statement-breakpoint
DROP INDEX `tasks_by_is_blocked_created_at`;--> statement-breakpoint
DROP INDEX `tasks_by_is_blocked_due_key`;--> statement-breakpoint
DROP INDEX `tasks_current_by_search_text`;--> statement-breakpoint
DROP INDEX `tasks_current_by_due_key`;--> statement-breakpoint
DROP INDEX `tasks_current_by_last_day`;--> statement-breakpoint
DROP INDEX `tasks_current_by_status_rank`;--> statement-breakpoint
DROP INDEX `tasks_current_by_priority_rank`;--> statement-breakpoint
DROP INDEX `tasks_current_by_status_position`;--> statement-breakpoint
DROP INDEX `tasks_current_by_status_due_key`;--> statement-breakpoint
DROP INDEX `tasks_current_by_status_created_at`;--> statement-breakpoint
DROP INDEX `tasks_current_by_owner_id_status_due_key`;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_search_text` ON `tasks` (`project_closed`,`search_text`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_owner_id_project_closed_status_due_key` ON `tasks` (`owner_id`,`project_closed`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_due_key` ON `tasks` (`project_closed`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_last_day` ON `tasks` (`project_closed`,`last_day`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_status_rank` ON `tasks` (`project_closed`,`status_rank`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_priority_rank` ON `tasks` (`project_closed`,`priority_rank`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_status_position` ON `tasks` (`project_closed`,`status`,`position`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_status_due_key` ON `tasks` (`project_closed`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_closed_status_created_at` ON `tasks` (`project_closed`,`status`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_blocked_by_created_at` ON `tasks` (`is_blocked`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."is_blocked" = 1;--> statement-breakpoint
CREATE INDEX `tasks_blocked_by_due_key` ON `tasks` (`is_blocked`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."is_blocked" = 1;