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
CREATE INDEX `clients_trash_roots` ON `clients` (`deleted_at`,`id`) WHERE "clients"."deleted_with" = "clients"."id";--> statement-breakpoint
CREATE TABLE `comments` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`deleted_at` text,
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`text` text NOT NULL,
	`mentions` text NOT NULL,
	`edited_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `comments_id_unique` ON `comments` (`id`);--> statement-breakpoint
CREATE INDEX `comments_by_record` ON `comments` (`record_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `files` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`deleted_at` text,
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`name` text NOT NULL,
	`content_type` text NOT NULL,
	`size` integer NOT NULL,
	`storage_key` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `files_id_unique` ON `files` (`id`);--> statement-breakpoint
CREATE INDEX `files_by_record` ON `files` (`record_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `followers` (
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`record_id`, `entity`, `user_id`)
);
--> statement-breakpoint
CREATE TABLE `notification_settings` (
	`user_id` text PRIMARY KEY NOT NULL,
	`email` integer DEFAULT true NOT NULL,
	`tasks` integer DEFAULT true NOT NULL,
	`meetings` integer DEFAULT false NOT NULL,
	`team` integer DEFAULT true NOT NULL,
	`system` integer DEFAULT false NOT NULL,
	`change_toasts` text DEFAULT 'relevant' NOT NULL,
	`digest_day` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `notifications` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`deleted_at` text,
	`key` text NOT NULL,
	`count` integer DEFAULT 1 NOT NULL,
	`title` text NOT NULL,
	`message` text NOT NULL,
	`type` text NOT NULL,
	`category` text NOT NULL,
	`related_id` text,
	`related_type` text,
	`is_read` integer DEFAULT false NOT NULL,
	`awaits_mail` integer DEFAULT false NOT NULL,
	`updated_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notifications_id_unique` ON `notifications` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `notifications_once` ON `notifications` (`user_id`,`key`);--> statement-breakpoint
CREATE INDEX `notifications_by_user` ON `notifications` (`user_id`,`deleted_at`,`sequence`);--> statement-breakpoint
CREATE INDEX `notifications_by_user_is_read` ON `notifications` (`user_id`,`deleted_at`,`is_read`,`sequence`);--> statement-breakpoint
CREATE INDEX `notifications_awaiting_mail` ON `notifications` (`user_id`,`sequence`) WHERE awaits_mail = 1;--> statement-breakpoint
CREATE TABLE `saved_views` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`deleted_at` text,
	`name` text NOT NULL,
	`path` text NOT NULL,
	`query` text DEFAULT '' NOT NULL,
	`is_shared` integer DEFAULT false NOT NULL,
	`updated_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `saved_views_id_unique` ON `saved_views` (`id`);--> statement-breakpoint
CREATE INDEX `saved_views_by_user` ON `saved_views` (`user_id`);--> statement-breakpoint
CREATE INDEX `saved_views_by_is_shared` ON `saved_views` (`is_shared`);--> statement-breakpoint
CREATE TABLE `events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`client_id` text,
	`project_id` text,
	`name` text NOT NULL,
	`action` text NOT NULL,
	`changes` text NOT NULL,
	`actor_id` text,
	`cause` text,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `events_by_record` ON `events` (`record_id`,`sequence`);--> statement-breakpoint
CREATE INDEX `events_by_project` ON `events` (`project_id`,`sequence`) WHERE "events"."project_id" is not null;--> statement-breakpoint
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
CREATE INDEX `jobs_done` ON `jobs` (`done_at`) WHERE "jobs"."done_at" is not null;--> statement-breakpoint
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
CREATE TABLE `api_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`access` text NOT NULL,
	`hash` text NOT NULL,
	`last_four` text NOT NULL,
	`created_at` text NOT NULL,
	`last_used_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_tokens_hash_unique` ON `api_tokens` (`hash`);--> statement-breakpoint
CREATE INDEX `api_tokens_by_user` ON `api_tokens` (`user_id`);--> statement-breakpoint
CREATE TABLE `attempts` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`resets_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `attempts_by_reset` ON `attempts` (`resets_at`);--> statement-breakpoint
CREATE TABLE `auth_flows` (
	`hash` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`data` text NOT NULL,
	`unclaimed_session_id` text,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `factors` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`friendly_name` text NOT NULL,
	`status` text NOT NULL,
	`secret` text NOT NULL,
	`last_step` integer DEFAULT 0 NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `factors_by_user` ON `factors` (`user_id`);--> statement-breakpoint
CREATE TABLE `identities` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`provider` text NOT NULL,
	`issuer` text NOT NULL,
	`subject` text NOT NULL,
	`email` text,
	`created_at` text NOT NULL,
	`last_sign_in_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `identities_by_subject` ON `identities` (`provider`,`issuer`,`subject`);--> statement-breakpoint
CREATE INDEX `identities_by_user` ON `identities` (`user_id`);--> statement-breakpoint
CREATE TABLE `one_time_tokens` (
	`user_id` text NOT NULL,
	`type` text NOT NULL,
	`hash` text NOT NULL,
	`code_hash` text,
	`sent_to` text,
	`change_to` text,
	`code_challenge` text,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `type`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_time_tokens_hash_unique` ON `one_time_tokens` (`hash`);--> statement-breakpoint
CREATE INDEX `one_time_tokens_by_code` ON `one_time_tokens` (`code_hash`);--> statement-breakpoint
CREATE TABLE `passwords` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `recovery_codes` (
	`user_id` text NOT NULL,
	`hash` text NOT NULL,
	`used_at` text,
	PRIMARY KEY(`user_id`, `hash`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`rotation` integer DEFAULT 0 NOT NULL,
	`aal` text DEFAULT 'aal1' NOT NULL,
	`user_agent` text,
	`ip_address` text,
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
	`picture_id` text,
	`joined_at` text,
	`invited_at` text,
	`phone` text,
	`phone_confirmed_at` text,
	`email_confirmed_at` text,
	`last_sign_in_at` text,
	`user_metadata` text DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE UNIQUE INDEX `users_phone_unique` ON `users` (`phone`);--> statement-breakpoint
CREATE INDEX `users_by_created_at` ON `users` (`created_at`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_by_updated_at` ON `users` (`updated_at`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_by_search_text` ON `users` (`search_text`,`id`) WHERE "users"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `users_deleted_with` ON `users` (`deleted_with`) WHERE "users"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `users_trash` ON `users` (`deleted_at`,`id`) WHERE "users"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `users_trash_roots` ON `users` (`deleted_at`,`id`) WHERE "users"."deleted_with" = "users"."id";--> statement-breakpoint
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
	`locale` text DEFAULT 'en-US' NOT NULL,
	`logo_id` text,
	`require_mfa` integer DEFAULT false NOT NULL,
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
CREATE INDEX `automation_rules_trash_roots` ON `automation_rules` (`deleted_at`,`id`) WHERE "automation_rules"."deleted_with" = "automation_rules"."id";--> statement-breakpoint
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
CREATE INDEX `service_packages_trash_roots` ON `service_packages` (`deleted_at`,`id`) WHERE "service_packages"."deleted_with" = "service_packages"."id";--> statement-breakpoint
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
	`blocked_start_date` text,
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
CREATE INDEX `projects_by_client_id_search_text` ON `projects` (`client_id`,`search_text`,`id`) WHERE "projects"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `projects_deleted_with` ON `projects` (`deleted_with`) WHERE "projects"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `projects_trash` ON `projects` (`deleted_at`,`id`) WHERE "projects"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `projects_trash_roots` ON `projects` (`deleted_at`,`id`) WHERE "projects"."deleted_with" = "projects"."id";--> statement-breakpoint
CREATE TABLE `task_dependencies` (
	`task_id` text NOT NULL,
	`depends_on_id` text NOT NULL,
	PRIMARY KEY(`task_id`, `depends_on_id`),
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`depends_on_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `task_dependencies_dependents` ON `task_dependencies` (`depends_on_id`,`task_id`);--> statement-breakpoint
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
	`tags` text DEFAULT '[]' NOT NULL,
	`estimate_minutes` integer,
	`checklist` text DEFAULT '[]' NOT NULL,
	`repeat` text,
	`repeat_from` text,
	`next_task_id` text,
	`subtask_count` integer DEFAULT 0 NOT NULL,
	`subtask_done_count` integer DEFAULT 0 NOT NULL,
	`is_blocked` integer DEFAULT false NOT NULL,
	`project_closed` integer DEFAULT false NOT NULL,
	`last_day` text GENERATED ALWAYS AS (coalesce(due_date, start_date, '9999-12-31')) VIRTUAL,
	`span_days` integer GENERATED ALWAYS AS (coalesce(cast(julianday(due_date) - julianday(start_date) as integer), 0)) VIRTUAL,
	`due_key` text GENERATED ALWAYS AS (coalesce(due_date, '9999-12-31')) VIRTUAL,
	`status_rank` integer GENERATED ALWAYS AS (case status when 'todo' then 0 when 'in_progress' then 1 when 'review' then 2 when 'done' then 3 when 'cancelled' then 4 else 99 end) VIRTUAL,
	`priority_rank` integer GENERATED ALWAYS AS (case priority when 'urgent' then 0 when 'high' then 1 when 'medium' then 2 when 'low' then 3 else 99 end) VIRTUAL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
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
CREATE INDEX `tasks_by_last_day` ON `tasks` (`last_day`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_is_blocked_created_at` ON `tasks` (`is_blocked`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_is_blocked_due_key` ON `tasks` (`is_blocked`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_by_client_id_search_text` ON `tasks` (`client_id`,`search_text`,`id`) WHERE "tasks"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_deleted_with` ON `tasks` (`deleted_with`) WHERE "tasks"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `tasks_trash` ON `tasks` (`deleted_at`,`id`) WHERE "tasks"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `tasks_trash_roots` ON `tasks` (`deleted_at`,`id`) WHERE "tasks"."deleted_with" = "tasks"."id";--> statement-breakpoint
CREATE INDEX `tasks_current_by_created_at` ON `tasks` (`project_closed`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_updated_at` ON `tasks` (`project_closed`,`updated_at`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_search_text` ON `tasks` (`project_closed`,`search_text`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_position` ON `tasks` (`project_closed`,`position`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_due_key` ON `tasks` (`project_closed`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_last_day` ON `tasks` (`project_closed`,`last_day`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_status_rank` ON `tasks` (`project_closed`,`status_rank`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_priority_rank` ON `tasks` (`project_closed`,`priority_rank`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_status_position` ON `tasks` (`project_closed`,`status`,`position`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_status_due_key` ON `tasks` (`project_closed`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_status_created_at` ON `tasks` (`project_closed`,`status`,`created_at`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_project_id_status` ON `tasks` (`project_closed`,`project_id`,`status`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_current_by_owner_id_status_due_key` ON `tasks` (`project_closed`,`owner_id`,`status`,`due_key`,`id`) WHERE "tasks"."deleted_at" is null and "tasks"."project_closed" = 0;--> statement-breakpoint
CREATE INDEX `tasks_spans` ON `tasks` (`span_days`) WHERE "tasks"."deleted_at" is null and "tasks"."span_days" > 0;--> statement-breakpoint
CREATE INDEX `tasks_trashed_subtasks` ON `tasks` (`parent_id`) WHERE "tasks"."deleted_at" is not null;