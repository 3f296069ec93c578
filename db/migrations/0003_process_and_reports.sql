CREATE TABLE `custom_report_pins` (
	`user_id` text NOT NULL,
	`report_id` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `report_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`report_id`) REFERENCES `custom_reports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `custom_reports` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`description` text DEFAULT '' NOT NULL,
	`sharing` text DEFAULT 'private' NOT NULL,
	`definition` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `custom_reports_by_created_at` ON `custom_reports` (`created_at`,`id`) WHERE "custom_reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `custom_reports_by_updated_at` ON `custom_reports` (`updated_at`,`id`) WHERE "custom_reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `custom_reports_by_search_text` ON `custom_reports` (`search_text`,`id`) WHERE "custom_reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `custom_reports_by_user_id_search_text` ON `custom_reports` (`user_id`,`search_text`,`id`) WHERE "custom_reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `custom_reports_deleted_with` ON `custom_reports` (`deleted_with`) WHERE "custom_reports"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `custom_reports_trash` ON `custom_reports` (`deleted_at`,`id`) WHERE "custom_reports"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `custom_reports_trash_roots` ON `custom_reports` (`deleted_at`,`id`) WHERE "custom_reports"."deleted_with" = "custom_reports"."id";--> statement-breakpoint
CREATE TABLE `procedure_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`kind` text NOT NULL,
	`client_id` text NOT NULL,
	`owner_id` text,
	`status` text DEFAULT 'in_progress' NOT NULL,
	`step_count` integer NOT NULL,
	`finished_count` integer DEFAULT 0 NOT NULL,
	`next_step` text,
	`completed_at` text,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `procedure_runs_by_created_at` ON `procedure_runs` (`created_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_updated_at` ON `procedure_runs` (`updated_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_search_text` ON `procedure_runs` (`search_text`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_kind_created_at` ON `procedure_runs` (`kind`,`created_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_status_created_at` ON `procedure_runs` (`status`,`created_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_client_id_created_at` ON `procedure_runs` (`client_id`,`created_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_owner_id_created_at` ON `procedure_runs` (`owner_id`,`created_at`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_by_client_id_search_text` ON `procedure_runs` (`client_id`,`search_text`,`id`) WHERE "procedure_runs"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedure_runs_deleted_with` ON `procedure_runs` (`deleted_with`) WHERE "procedure_runs"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `procedure_runs_trash` ON `procedure_runs` (`deleted_at`,`id`) WHERE "procedure_runs"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `procedure_runs_trash_roots` ON `procedure_runs` (`deleted_at`,`id`) WHERE "procedure_runs"."deleted_with" = "procedure_runs"."id";--> statement-breakpoint
CREATE TABLE `procedures` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`kind` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`steps` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE INDEX `procedures_by_created_at` ON `procedures` (`created_at`,`id`) WHERE "procedures"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedures_by_updated_at` ON `procedures` (`updated_at`,`id`) WHERE "procedures"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedures_by_search_text` ON `procedures` (`search_text`,`id`) WHERE "procedures"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `procedures_deleted_with` ON `procedures` (`deleted_with`) WHERE "procedures"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `procedures_trash` ON `procedures` (`deleted_at`,`id`) WHERE "procedures"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `procedures_trash_roots` ON `procedures` (`deleted_at`,`id`) WHERE "procedures"."deleted_with" = "procedures"."id";--> statement-breakpoint
CREATE UNIQUE INDEX `procedures_one_of_a_kind` ON `procedures` (`kind`);--> statement-breakpoint
CREATE TABLE `procedure_run_steps` (
	`run_id` text NOT NULL,
	`number` integer NOT NULL,
	`title` text NOT NULL,
	`guidance` text NOT NULL,
	`checklist` text NOT NULL,
	`action` text,
	`checked` text DEFAULT '[]' NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`entries` text DEFAULT '{}' NOT NULL,
	`outcomes` text DEFAULT '[]' NOT NULL,
	`is_skipped` integer DEFAULT false NOT NULL,
	`finished_at` text,
	`finished_by` text,
	PRIMARY KEY(`run_id`, `number`),
	FOREIGN KEY (`run_id`) REFERENCES `procedure_runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`finished_by`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `rule_runs` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`rule_id` text NOT NULL,
	`trigger` text NOT NULL,
	`entity` text,
	`record_id` text,
	`status` text NOT NULL,
	`facts` text NOT NULL,
	`chain` text NOT NULL,
	`steps` text NOT NULL,
	`occasion` text,
	`requested_by` text,
	`due_at` text,
	`attempts` integer NOT NULL,
	`reason` text,
	`created_at` text NOT NULL,
	`finished_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rule_runs_id_unique` ON `rule_runs` (`id`);--> statement-breakpoint
CREATE INDEX `rule_runs_due` ON `rule_runs` (`due_at`) WHERE "rule_runs"."due_at" is not null;--> statement-breakpoint
CREATE INDEX `rule_runs_finished` ON `rule_runs` (`finished_at`) WHERE "rule_runs"."finished_at" is not null;--> statement-breakpoint
CREATE INDEX `rule_runs_by_created_at` ON `rule_runs` (`created_at`,`rule_id`,`status`);--> statement-breakpoint
CREATE INDEX `rule_runs_by_rule` ON `rule_runs` (`rule_id`);--> statement-breakpoint
CREATE INDEX `rule_runs_by_status` ON `rule_runs` (`status`,`rule_id`);--> statement-breakpoint
CREATE INDEX `rule_runs_by_record` ON `rule_runs` (`record_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `rule_runs_by_occasion` ON `rule_runs` (`occasion`) WHERE "rule_runs"."occasion" is not null;--> statement-breakpoint
CREATE TABLE `webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`sealed` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `report_links` (
	`report_id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`sealed_token` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`report_id`) REFERENCES `reports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `report_links_token_hash_unique` ON `report_links` (`token_hash`);--> statement-breakpoint
CREATE TABLE `report_templates` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`sections` text DEFAULT '[]' NOT NULL,
	`commentary` text DEFAULT '' NOT NULL,
	`description` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE INDEX `report_templates_by_created_at` ON `report_templates` (`created_at`,`id`) WHERE "report_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `report_templates_by_updated_at` ON `report_templates` (`updated_at`,`id`) WHERE "report_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `report_templates_by_search_text` ON `report_templates` (`search_text`,`id`) WHERE "report_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `report_templates_deleted_with` ON `report_templates` (`deleted_with`) WHERE "report_templates"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `report_templates_trash` ON `report_templates` (`deleted_at`,`id`) WHERE "report_templates"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `report_templates_trash_roots` ON `report_templates` (`deleted_at`,`id`) WHERE "report_templates"."deleted_with" = "report_templates"."id";--> statement-breakpoint
CREATE TABLE `reports` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`sections` text DEFAULT '[]' NOT NULL,
	`commentary` text DEFAULT '' NOT NULL,
	`client_id` text NOT NULL,
	`owner_id` text,
	`template_id` text,
	`month` text NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`status` text DEFAULT 'draft' NOT NULL,
	`next_steps` text DEFAULT '' NOT NULL,
	`networks` text DEFAULT '[]' NOT NULL,
	`sent_at` text,
	`content` text,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`template_id`) REFERENCES `report_templates`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `reports_by_created_at` ON `reports` (`created_at`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_updated_at` ON `reports` (`updated_at`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_search_text` ON `reports` (`search_text`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_month` ON `reports` (`month`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_status_month` ON `reports` (`status`,`month`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_owner_id_month` ON `reports` (`owner_id`,`month`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_by_client_id_search_text` ON `reports` (`client_id`,`search_text`,`id`) WHERE "reports"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `reports_deleted_with` ON `reports` (`deleted_with`) WHERE "reports"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `reports_trash` ON `reports` (`deleted_at`,`id`) WHERE "reports"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `reports_trash_roots` ON `reports` (`deleted_at`,`id`) WHERE "reports"."deleted_with" = "reports"."id";--> statement-breakpoint
CREATE INDEX `reports_of_client` ON `reports` (`client_id`,`month`);--> statement-breakpoint
CREATE TABLE `templates` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`kind` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`end_day` integer,
	`tasks` text DEFAULT '[]' NOT NULL,
	`items` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE INDEX `templates_by_created_at` ON `templates` (`created_at`,`id`) WHERE "templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `templates_by_updated_at` ON `templates` (`updated_at`,`id`) WHERE "templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `templates_by_search_text` ON `templates` (`search_text`,`id`) WHERE "templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `templates_by_kind_search_text` ON `templates` (`kind`,`search_text`,`id`) WHERE "templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `templates_deleted_with` ON `templates` (`deleted_with`) WHERE "templates"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `templates_trash` ON `templates` (`deleted_at`,`id`) WHERE "templates"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `templates_trash_roots` ON `templates` (`deleted_at`,`id`) WHERE "templates"."deleted_with" = "templates"."id";--> statement-breakpoint
CREATE TABLE `last_tick` (
	`id` integer PRIMARY KEY NOT NULL,
	`ran_at` text,
	`counted_sequence` integer NOT NULL,
	`time_zone` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `usage_counts` (
	`dimension` text NOT NULL,
	`day` text NOT NULL,
	`key` text NOT NULL,
	`change_count` integer NOT NULL,
	`first_sequence` integer NOT NULL,
	`last_sequence` integer NOT NULL,
	PRIMARY KEY(`dimension`, `day`, `key`)
);
--> statement-breakpoint
ALTER TABLE `clients` ADD `goals` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `automation_rules` ADD `offset` text;--> statement-breakpoint
ALTER TABLE `automation_rules` ADD `schedule` text;--> statement-breakpoint
ALTER TABLE `automation_rules` ADD `kind` text DEFAULT 'task' NOT NULL;--> statement-breakpoint
ALTER TABLE `automation_rules` ADD `checked_until` text;--> statement-breakpoint
CREATE INDEX `automation_rules_by_trigger` ON `automation_rules` (`trigger`,`id`) WHERE "automation_rules"."deleted_at" is null;--> statement-breakpoint
ALTER TABLE `work_periods` ADD `is_reported` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `work_periods_to_report` ON `work_periods` (`start_date`) WHERE "work_periods"."is_reported" = 0;--> statement-breakpoint
CREATE INDEX `jobs_failed` ON `jobs` (`created_at`) WHERE "jobs"."error" is not null;--> statement-breakpoint
CREATE INDEX `tasks_completed` ON `tasks` (`client_id`,`completed_at`) WHERE "tasks"."deleted_at" is null and "tasks"."completed_at" is not null;--> statement-breakpoint
CREATE INDEX `tasks_by_completed_at` ON `tasks` (`completed_at`) WHERE "tasks"."deleted_at" is null and "tasks"."completed_at" is not null;