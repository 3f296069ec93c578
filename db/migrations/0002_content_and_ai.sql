CREATE TABLE `ai_requests` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`day` text NOT NULL,
	`client_id` text NOT NULL,
	`tool` text NOT NULL,
	`source` text NOT NULL,
	`model` text,
	`status` text NOT NULL,
	`is_counted` integer NOT NULL,
	`error_code` text,
	`input_tokens` integer,
	`output_tokens` integer,
	`duration_ms` integer,
	`error_detail` text,
	`input` text NOT NULL,
	`search_text` text NOT NULL,
	`slot_ids` text DEFAULT '[]' NOT NULL,
	`warnings` text DEFAULT '[]' NOT NULL,
	`result` text,
	`reply` text DEFAULT '' NOT NULL,
	`prompt` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ai_requests_id_unique` ON `ai_requests` (`id`);--> statement-breakpoint
CREATE INDEX `ai_requests_by_day` ON `ai_requests` (`day`,`is_counted`);--> statement-breakpoint
CREATE INDEX `ai_requests_by_client` ON `ai_requests` (`client_id`);--> statement-breakpoint
CREATE INDEX `ai_requests_by_user` ON `ai_requests` (`user_id`);--> statement-breakpoint
CREATE INDEX `ai_requests_by_tool` ON `ai_requests` (`tool`);--> statement-breakpoint
CREATE INDEX `ai_requests_by_status` ON `ai_requests` (`status`);--> statement-breakpoint
CREATE TABLE `content_plans` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`client_id` text NOT NULL,
	`project_id` text,
	`work_period_id` text,
	`owner_id` text,
	`description` text DEFAULT '' NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`status` text DEFAULT 'planned' NOT NULL,
	`priority` text DEFAULT 'medium' NOT NULL,
	`content_types` text DEFAULT '[]' NOT NULL,
	`category` text,
	`budget` integer,
	`currency` text NOT NULL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `content_plans_by_created_at` ON `content_plans` (`created_at`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_updated_at` ON `content_plans` (`updated_at`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_search_text` ON `content_plans` (`search_text`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_start_date` ON `content_plans` (`start_date`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_end_date` ON `content_plans` (`end_date`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_status_start_date` ON `content_plans` (`status`,`start_date`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_client_id_start_date` ON `content_plans` (`client_id`,`start_date`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_owner_id_start_date` ON `content_plans` (`owner_id`,`start_date`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_project_id` ON `content_plans` (`project_id`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_by_client_id_search_text` ON `content_plans` (`client_id`,`search_text`,`id`) WHERE "content_plans"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `content_plans_deleted_with` ON `content_plans` (`deleted_with`) WHERE "content_plans"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `content_plans_trash` ON `content_plans` (`deleted_at`,`id`) WHERE "content_plans"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `content_plans_trash_roots` ON `content_plans` (`deleted_at`,`id`) WHERE "content_plans"."deleted_with" = "content_plans"."id";--> statement-breakpoint
CREATE UNIQUE INDEX `content_plans_once_a_month` ON `content_plans` (`work_period_id`);--> statement-breakpoint
CREATE TABLE `plan_templates` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`description` text DEFAULT '' NOT NULL,
	`slots` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE INDEX `plan_templates_by_created_at` ON `plan_templates` (`created_at`,`id`) WHERE "plan_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `plan_templates_by_updated_at` ON `plan_templates` (`updated_at`,`id`) WHERE "plan_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `plan_templates_by_search_text` ON `plan_templates` (`search_text`,`id`) WHERE "plan_templates"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `plan_templates_deleted_with` ON `plan_templates` (`deleted_with`) WHERE "plan_templates"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `plan_templates_trash` ON `plan_templates` (`deleted_at`,`id`) WHERE "plan_templates"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `plan_templates_trash_roots` ON `plan_templates` (`deleted_at`,`id`) WHERE "plan_templates"."deleted_with" = "plan_templates"."id";--> statement-breakpoint
CREATE TABLE `post_versions` (
	`post_id` text NOT NULL,
	`version` integer NOT NULL,
	`content` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`open_until` text,
	PRIMARY KEY(`post_id`, `version`),
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `posts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`client_id` text NOT NULL,
	`plan_id` text,
	`owner_id` text,
	`status` text DEFAULT 'planned' NOT NULL,
	`format` text DEFAULT 'post' NOT NULL,
	`theme` text,
	`notes` text DEFAULT '' NOT NULL,
	`publish_at` text,
	`channel` text NOT NULL,
	`caption` text DEFAULT '' NOT NULL,
	`title` text,
	`other_channels` text DEFAULT '[]' NOT NULL,
	`media` text DEFAULT '[]' NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`approval_requested_at` text,
	`approved_at` text,
	`change_rounds` integer DEFAULT 0 NOT NULL,
	`published_at` text,
	`publications` text DEFAULT '[]' NOT NULL,
	`publish_key` text GENERATED ALWAYS AS (coalesce(publish_at, '9999-12-31')) VIRTUAL,
	`reminded_for` text,
	`remind_at` text GENERATED ALWAYS AS (iif(status != 'published' and reminded_for is not publish_at || ' ' || coalesce(owner_id, ''), publish_at, null)) VIRTUAL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`plan_id`) REFERENCES `content_plans`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `posts_by_created_at` ON `posts` (`created_at`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_updated_at` ON `posts` (`updated_at`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_search_text` ON `posts` (`search_text`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_publish_key` ON `posts` (`publish_key`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_status_publish_key` ON `posts` (`status`,`publish_key`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_client_id_publish_key` ON `posts` (`client_id`,`publish_key`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_plan_id_publish_key` ON `posts` (`plan_id`,`publish_key`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_owner_id_publish_key` ON `posts` (`owner_id`,`publish_key`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_by_client_id_search_text` ON `posts` (`client_id`,`search_text`,`id`) WHERE "posts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `posts_deleted_with` ON `posts` (`deleted_with`) WHERE "posts"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `posts_trash` ON `posts` (`deleted_at`,`id`) WHERE "posts"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `posts_trash_roots` ON `posts` (`deleted_at`,`id`) WHERE "posts"."deleted_with" = "posts"."id";--> statement-breakpoint
CREATE INDEX `posts_to_remind` ON `posts` (`remind_at`) WHERE remind_at is not null and deleted_at is null;--> statement-breakpoint
CREATE TABLE `review_links` (
	`client_id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`sealed_token` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `review_links_token_hash_unique` ON `review_links` (`token_hash`);--> statement-breakpoint
CREATE TABLE `review_messages` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`post_id` text NOT NULL,
	`client_id` text NOT NULL,
	`version` integer NOT NULL,
	`kind` text NOT NULL,
	`user_id` text,
	`author_name` text NOT NULL,
	`text` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `review_messages_id_unique` ON `review_messages` (`id`);--> statement-breakpoint
CREATE INDEX `review_messages_by_post` ON `review_messages` (`post_id`,`sequence`);--> statement-breakpoint
CREATE INDEX `review_messages_by_client` ON `review_messages` (`client_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `post_tasks` (
	`post_id` text NOT NULL,
	`task_id` text NOT NULL,
	`done_when` text NOT NULL,
	`completed_at` text,
	PRIMARY KEY(`post_id`, `task_id`),
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `post_tasks_by_task` ON `post_tasks` (`task_id`);--> statement-breakpoint
CREATE TABLE `slot_origins` (
	`plan_id` text NOT NULL,
	`source` text NOT NULL,
	`key` text NOT NULL,
	`post_id` text NOT NULL,
	PRIMARY KEY(`plan_id`, `source`, `key`),
	FOREIGN KEY (`plan_id`) REFERENCES `content_plans`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `clients` ADD `time_zone` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `brand_voice` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `clients` ADD `brand_audience` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `clients` ADD `brand_colors` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `clients` ADD `brand_avoided_words` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
CREATE INDEX `clients_time_zones` ON `clients` (`time_zone`);--> statement-breakpoint
ALTER TABLE `files` ADD `is_media` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `files` ADD `thumbnail_key` text;--> statement-breakpoint
ALTER TABLE `files` ADD `thumbnail_size` integer;--> statement-breakpoint
ALTER TABLE `events` ADD `guest_name` text;