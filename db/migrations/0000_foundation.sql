CREATE TABLE `clients` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`status` text DEFAULT 'onboarding' NOT NULL,
	`owner_id` text,
	`email` text,
	`phone` text,
	`website` text,
	`notes` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `clients_by_created_at` ON `clients` (`created_at`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_updated_at` ON `clients` (`updated_at`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_search_text` ON `clients` (`search_text`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_status_search_text` ON `clients` (`status`,`search_text`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_owner_id_search_text` ON `clients` (`owner_id`,`search_text`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_deleted_with` ON `clients` (`deleted_with`) WHERE "clients"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `clients_trash` ON `clients` (`deleted_at`,`id`) WHERE "clients"."deleted_at" is not null;--> statement-breakpoint
CREATE TABLE `events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`client_id` text,
	`name` text NOT NULL,
	`action` text NOT NULL,
	`changes` text NOT NULL,
	`actor_id` text,
	`cause` text,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `events_by_record` ON `events` (`record_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`key` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`payload` text NOT NULL,
	`subject_id` text,
	`requested_by` text,
	`due_at` text,
	`attempts` integer DEFAULT 0 NOT NULL,
	`error` text,
	`created_at` text NOT NULL,
	`done_at` text
);
--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`due_at`) WHERE "jobs"."due_at" is not null;--> statement-breakpoint
CREATE INDEX `jobs_by_subject` ON `jobs` (`subject_id`);--> statement-breakpoint
CREATE TABLE `search_words` (
	`entity` text NOT NULL,
	`word` text NOT NULL,
	`search_text` text NOT NULL,
	PRIMARY KEY(`entity`, `word`, `search_text`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `one_time_tokens` (
	`user_id` text NOT NULL,
	`type` text NOT NULL,
	`hash` text NOT NULL,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `type`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_time_tokens_hash_unique` ON `one_time_tokens` (`hash`);--> statement-breakpoint
CREATE TABLE `passwords` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`rotation` integer DEFAULT 0 NOT NULL,
	`amr` text NOT NULL,
	`created_at` text NOT NULL,
	`refreshed_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_by_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `signing_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`public_jwk` text NOT NULL,
	`private_jwk` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `user_roles` (
	`user_id` text NOT NULL,
	`role` text NOT NULL,
	PRIMARY KEY(`user_id`, `role`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`email` text NOT NULL,
	`status` text DEFAULT 'pending' NOT NULL,
	`team` text,
	`client_ids` text,
	`time_zone` text,
	`weekly_hours` integer DEFAULT 40 NOT NULL,
	`time_off` text DEFAULT '[]' NOT NULL,
	`invited_at` text,
	`email_confirmed_at` text,
	`last_sign_in_at` text,
	`user_metadata` text DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE INDEX `users_by_created_at` ON `users` (`created_at`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_by_updated_at` ON `users` (`updated_at`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_by_search_text` ON `users` (`search_text`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_deleted_with` ON `users` (`deleted_with`) WHERE "users"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `users_trash` ON `users` (`deleted_at`,`id`) WHERE "users"."deleted_at" is not null;--> statement-breakpoint
CREATE TABLE `workspace` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`time_zone` text DEFAULT 'UTC' NOT NULL,
	`currency` text DEFAULT 'USD' NOT NULL,
	`week_start` integer DEFAULT 1 NOT NULL,
	`skip_days_off` integer DEFAULT false NOT NULL,
	`holidays` text DEFAULT '[]' NOT NULL,
	`set_up_at` text
);
--> statement-breakpoint
CREATE TABLE `automation_rules` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`trigger` text NOT NULL,
	`conditions` text DEFAULT '[]' NOT NULL,
	`actions` text DEFAULT '[]' NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`execution_count` integer DEFAULT 0 NOT NULL,
	`last_executed_at` text
);
--> statement-breakpoint
CREATE INDEX `automation_rules_by_created_at` ON `automation_rules` (`created_at`,`id`) WHERE "automation_rules"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `automation_rules_by_updated_at` ON `automation_rules` (`updated_at`,`id`) WHERE "automation_rules"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `automation_rules_by_search_text` ON `automation_rules` (`search_text`,`id`) WHERE "automation_rules"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `automation_rules_deleted_with` ON `automation_rules` (`deleted_with`) WHERE "automation_rules"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `automation_rules_trash` ON `automation_rules` (`deleted_at`,`id`) WHERE "automation_rules"."deleted_at" is not null;--> statement-breakpoint
CREATE TABLE `service_packages` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`category` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`billing` text DEFAULT 'monthly' NOT NULL,
	`price` integer DEFAULT 0 NOT NULL,
	`currency` text NOT NULL,
	`price_is_example` integer DEFAULT false NOT NULL,
	`features` text DEFAULT '[]' NOT NULL,
	`deliverables` text DEFAULT '[]' NOT NULL,
	`task_templates` text DEFAULT '[]' NOT NULL,
	`task_count` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `service_packages_by_created_at` ON `service_packages` (`created_at`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_by_updated_at` ON `service_packages` (`updated_at`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_by_search_text` ON `service_packages` (`search_text`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_by_category_created_at` ON `service_packages` (`category`,`created_at`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_by_price` ON `service_packages` (`price`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_by_task_count` ON `service_packages` (`task_count`,`id`) WHERE "service_packages"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `service_packages_deleted_with` ON `service_packages` (`deleted_with`) WHERE "service_packages"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `service_packages_trash` ON `service_packages` (`deleted_at`,`id`) WHERE "service_packages"."deleted_at" is not null;--> statement-breakpoint
CREATE TABLE `projects` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`description` text DEFAULT '' NOT NULL,
	`status` text DEFAULT 'planning' NOT NULL,
	`priority` text DEFAULT 'medium' NOT NULL,
	`client_id` text,
	`owner_id` text,
	`package_id` text,
	`onboarding_date` text,
	`start_date` text,
	`end_date` text,
	`budget` integer,
	`currency` text NOT NULL,
	`tags` text DEFAULT '[]' NOT NULL,
	`team` text DEFAULT '[]' NOT NULL,
	`progress` integer DEFAULT 0 NOT NULL,
	`task_count` integer DEFAULT 0 NOT NULL,
	`done_count` integer DEFAULT 0 NOT NULL,
	`next_due_date` text,
	`start_key` text GENERATED ALWAYS AS (coalesce(start_date, '9999-12-31')) VIRTUAL,
	`end_key` text GENERATED ALWAYS AS (coalesce(end_date, '9999-12-31')) VIRTUAL,
	`status_rank` integer GENERATED ALWAYS AS (case status when 'planning' then 0 when 'active' then 1 when 'on_hold' then 2 when 'completed' then 3 when 'cancelled' then 4 else 99 end) VIRTUAL,
	`priority_rank` integer GENERATED ALWAYS AS (case priority when 'urgent' then 0 when 'high' then 1 when 'medium' then 2 when 'low' then 3 else 99 end) VIRTUAL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`package_id`) REFERENCES `service_packages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `projects_by_created_at` ON `projects` (`created_at`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_updated_at` ON `projects` (`updated_at`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_search_text` ON `projects` (`search_text`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_start_key` ON `projects` (`start_key`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_end_key` ON `projects` (`end_key`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_status_rank` ON `projects` (`status_rank`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_priority_rank` ON `projects` (`priority_rank`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_progress` ON `projects` (`progress`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_status_created_at` ON `projects` (`status`,`created_at`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_client_id_created_at` ON `projects` (`client_id`,`created_at`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_by_owner_id_created_at` ON `projects` (`owner_id`,`created_at`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_deleted_with` ON `projects` (`deleted_with`) WHERE "projects"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `projects_trash` ON `projects` (`deleted_at`,`id`) WHERE "projects"."deleted_at" is not null;--> statement-breakpoint
CREATE TABLE `tasks` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`description` text DEFAULT '' NOT NULL,
	`status` text DEFAULT 'todo' NOT NULL,
	`priority` text DEFAULT 'medium' NOT NULL,
	`team` text,
	`project_id` text,
	`client_id` text,
	`owner_id` text,
	`parent_id` text,
	`start_date` text,
	`due_date` text,
	`progress` integer DEFAULT 0 NOT NULL,
	`completed_at` text,
	`position` text NOT NULL,
	`template_key` text,
	`due_key` text GENERATED ALWAYS AS (coalesce(due_date, '9999-12-31')) VIRTUAL,
	`status_rank` integer GENERATED ALWAYS AS (case status when 'todo' then 0 when 'in_progress' then 1 when 'review' then 2 when 'done' then 3 when 'cancelled' then 4 else 99 end) VIRTUAL,
	`priority_rank` integer GENERATED ALWAYS AS (case priority when 'urgent' then 0 when 'high' then 1 when 'medium' then 2 when 'low' then 3 else 99 end) VIRTUAL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`parent_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tasks_by_created_at` ON `tasks` (`created_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_updated_at` ON `tasks` (`updated_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_search_text` ON `tasks` (`search_text`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_position` ON `tasks` (`position`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_due_key` ON `tasks` (`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_status_rank` ON `tasks` (`status_rank`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_priority_rank` ON `tasks` (`priority_rank`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_status_position` ON `tasks` (`status`,`position`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_status_due_key` ON `tasks` (`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_status_created_at` ON `tasks` (`status`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_id_created_at` ON `tasks` (`project_id`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_id_due_key` ON `tasks` (`project_id`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_project_id_status_position` ON `tasks` (`project_id`,`status`,`position`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_parent_id_position` ON `tasks` (`parent_id`,`position`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_owner_id_status_due_key` ON `tasks` (`owner_id`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_client_id_status_due_key` ON `tasks` (`client_id`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_deleted_with` ON `tasks` (`deleted_with`) WHERE "tasks"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `tasks_trash` ON `tasks` (`deleted_at`,`id`) WHERE "tasks"."deleted_at" is not null;