CREATE TABLE `activities` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`kind` text DEFAULT 'meeting' NOT NULL,
	`status` text DEFAULT 'planned' NOT NULL,
	`date` text,
	`starts_at` text NOT NULL,
	`ends_at` text NOT NULL,
	`reminder_minutes` integer,
	`location` text,
	`notes` text DEFAULT '' NOT NULL,
	`owner_id` text,
	`attendee_ids` text DEFAULT '[]' NOT NULL,
	`deal_id` text,
	`company_id` text,
	`contact_id` text,
	`client_id` text,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`deal_id`) REFERENCES `deals`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `activities_by_created_at` ON `activities` (`created_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_updated_at` ON `activities` (`updated_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_search_text` ON `activities` (`search_text`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_starts_at` ON `activities` (`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_owner_id_starts_at` ON `activities` (`owner_id`,`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_deal_id_starts_at` ON `activities` (`deal_id`,`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_company_id_starts_at` ON `activities` (`company_id`,`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_contact_id_starts_at` ON `activities` (`contact_id`,`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_client_id_search_text` ON `activities` (`client_id`,`search_text`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_deleted_with` ON `activities` (`deleted_with`) WHERE "activities"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `activities_trash` ON `activities` (`deleted_at`,`id`) WHERE "activities"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `activities_trash_roots` ON `activities` (`deleted_at`,`id`) WHERE "activities"."deleted_with" = "activities"."id";--> statement-breakpoint
CREATE TABLE `deal_stays` (
	`deal_id` text NOT NULL,
	`phase` text NOT NULL,
	`entered_at` text NOT NULL,
	`left_at` text,
	FOREIGN KEY (`deal_id`) REFERENCES `deals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deal_stays_by_deal` ON `deal_stays` (`deal_id`);--> statement-breakpoint
CREATE TABLE `deals` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`phase` text DEFAULT 'lead' NOT NULL,
	`status` text DEFAULT 'open' NOT NULL,
	`company_id` text,
	`contact_id` text,
	`other_contact_ids` text DEFAULT '[]' NOT NULL,
	`owner_id` text,
	`client_id` text,
	`source` text,
	`value` integer,
	`currency` text NOT NULL,
	`probability` integer DEFAULT 10 NOT NULL,
	`expected_close_date` text,
	`package_ids` text DEFAULT '[]' NOT NULL,
	`next_step` text,
	`next_step_date` text,
	`lost_reason` text,
	`opened_date` text NOT NULL,
	`closed_date` text,
	`phase_entered_at` text NOT NULL,
	`last_touched_at` text NOT NULL,
	`tags` text DEFAULT '[]' NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`position` text NOT NULL,
	`phase_rank` integer GENERATED ALWAYS AS (case phase when 'lead' then 0 when 'prospect' then 1 when 'opportunity' then 2 when 'deal' then 3 else 99 end) VIRTUAL,
	`expected_close_key` text GENERATED ALWAYS AS (coalesce(expected_close_date, '9999-12-31')) VIRTUAL,
	`next_step_key` text GENERATED ALWAYS AS (coalesce(next_step_date, '9999-12-31')) VIRTUAL,
	`closed_key` text GENERATED ALWAYS AS (coalesce(closed_date, '9999-12-31')) VIRTUAL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deals_by_created_at` ON `deals` (`created_at`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_updated_at` ON `deals` (`updated_at`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_search_text` ON `deals` (`search_text`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_position` ON `deals` (`position`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_status_phase_position` ON `deals` (`status`,`phase`,`position`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_status_last_touched_at` ON `deals` (`status`,`last_touched_at`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_status_next_step_key` ON `deals` (`status`,`next_step_key`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_expected_close_key` ON `deals` (`expected_close_key`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_opened_date` ON `deals` (`opened_date`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_closed_key` ON `deals` (`closed_key`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_company_id` ON `deals` (`company_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_contact_id` ON `deals` (`contact_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_owner_id` ON `deals` (`owner_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_client_id_search_text` ON `deals` (`client_id`,`search_text`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_deleted_with` ON `deals` (`deleted_with`) WHERE "deals"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `deals_trash` ON `deals` (`deleted_at`,`id`) WHERE "deals"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `deals_trash_roots` ON `deals` (`deleted_at`,`id`) WHERE "deals"."deleted_with" = "deals"."id";--> statement-breakpoint
CREATE TABLE `invoices` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`kind` text DEFAULT 'invoice' NOT NULL,
	`status` text DEFAULT 'draft' NOT NULL,
	`number` text,
	`client_id` text NOT NULL,
	`credited_invoice_id` text,
	`currency` text NOT NULL,
	`tax_inclusive` integer DEFAULT false NOT NULL,
	`lines` text DEFAULT '[]' NOT NULL,
	`discount_percent` text,
	`discount_amount` integer,
	`subtotal` integer DEFAULT 0 NOT NULL,
	`discount_total` integer DEFAULT 0 NOT NULL,
	`tax_totals` text DEFAULT '[]' NOT NULL,
	`tax_total` integer DEFAULT 0 NOT NULL,
	`total` integer DEFAULT 0 NOT NULL,
	`paid_total` integer DEFAULT 0 NOT NULL,
	`credited_total` integer DEFAULT 0 NOT NULL,
	`balance` integer DEFAULT 0 NOT NULL,
	`issue_date` text,
	`due_date` text,
	`payment_terms_days` integer,
	`period_start` text,
	`period_end` text,
	`order_number` text,
	`note` text DEFAULT '' NOT NULL,
	`parties` text,
	`is_imported` integer DEFAULT false NOT NULL,
	`sent_at` text,
	`issue_key` text GENERATED ALWAYS AS (coalesce(issue_date, '9999-12-31')) VIRTUAL,
	`due_key` text GENERATED ALWAYS AS (coalesce(due_date, '9999-12-31')) VIRTUAL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invoices_number_unique` ON `invoices` (`number`);--> statement-breakpoint
CREATE INDEX `invoices_by_created_at` ON `invoices` (`created_at`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_updated_at` ON `invoices` (`updated_at`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_search_text` ON `invoices` (`search_text`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_issue_key` ON `invoices` (`issue_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_due_key` ON `invoices` (`due_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_status_due_key` ON `invoices` (`status`,`due_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_client_id_issue_key` ON `invoices` (`client_id`,`issue_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_credited_invoice_id` ON `invoices` (`credited_invoice_id`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_client_id_search_text` ON `invoices` (`client_id`,`search_text`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_deleted_with` ON `invoices` (`deleted_with`) WHERE "invoices"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `invoices_trash` ON `invoices` (`deleted_at`,`id`) WHERE "invoices"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `invoices_trash_roots` ON `invoices` (`deleted_at`,`id`) WHERE "invoices"."deleted_with" = "invoices"."id";--> statement-breakpoint
CREATE TABLE `payments` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`invoice_id` text NOT NULL,
	`client_id` text NOT NULL,
	`amount` integer NOT NULL,
	`currency` text NOT NULL,
	`date` text NOT NULL,
	`reference` text,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `payments_by_created_at` ON `payments` (`created_at`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_updated_at` ON `payments` (`updated_at`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_search_text` ON `payments` (`search_text`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_date` ON `payments` (`date`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_invoice_id_date` ON `payments` (`invoice_id`,`date`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_client_id_date` ON `payments` (`client_id`,`date`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_by_client_id_search_text` ON `payments` (`client_id`,`search_text`,`id`) WHERE "payments"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `payments_deleted_with` ON `payments` (`deleted_with`) WHERE "payments"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `payments_trash` ON `payments` (`deleted_at`,`id`) WHERE "payments"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `payments_trash_roots` ON `payments` (`deleted_at`,`id`) WHERE "payments"."deleted_with" = "payments"."id";--> statement-breakpoint
CREATE TABLE `companies` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`owner_id` text,
	`email` text,
	`phone` text,
	`website` text,
	`street` text,
	`city` text,
	`postcode` text,
	`region` text,
	`country` text,
	`tags` text DEFAULT '[]' NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`merged_into_id` text,
	`domain` text,
	`name_key` text DEFAULT '' NOT NULL,
	`industry` text,
	`description` text DEFAULT '' NOT NULL,
	`logo_id` text,
	`social_links` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `companies_by_created_at` ON `companies` (`created_at`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_by_updated_at` ON `companies` (`updated_at`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_by_search_text` ON `companies` (`search_text`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_by_domain` ON `companies` (`domain`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_by_name_key` ON `companies` (`name_key`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_by_owner_id_search_text` ON `companies` (`owner_id`,`search_text`,`id`) WHERE "companies"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `companies_deleted_with` ON `companies` (`deleted_with`) WHERE "companies"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `companies_trash` ON `companies` (`deleted_at`,`id`) WHERE "companies"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `companies_trash_roots` ON `companies` (`deleted_at`,`id`) WHERE "companies"."deleted_with" = "companies"."id";--> statement-breakpoint
CREATE TABLE `contacts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`owner_id` text,
	`email` text,
	`phone` text,
	`website` text,
	`street` text,
	`city` text,
	`postcode` text,
	`region` text,
	`country` text,
	`tags` text DEFAULT '[]' NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`merged_into_id` text,
	`company_id` text,
	`job_title` text,
	`other_emails` text DEFAULT '[]' NOT NULL,
	`other_phones` text DEFAULT '[]' NOT NULL,
	`birthday` text,
	`name_key` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `contacts_by_created_at` ON `contacts` (`created_at`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_updated_at` ON `contacts` (`updated_at`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_search_text` ON `contacts` (`search_text`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_email` ON `contacts` (`email`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_name_key` ON `contacts` (`name_key`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_company_id_search_text` ON `contacts` (`company_id`,`search_text`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_by_owner_id_search_text` ON `contacts` (`owner_id`,`search_text`,`id`) WHERE "contacts"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `contacts_deleted_with` ON `contacts` (`deleted_with`) WHERE "contacts"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `contacts_trash` ON `contacts` (`deleted_at`,`id`) WHERE "contacts"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `contacts_trash_roots` ON `contacts` (`deleted_at`,`id`) WHERE "contacts"."deleted_with" = "contacts"."id";--> statement-breakpoint
CREATE TABLE `billing_periods` (
	`id` text PRIMARY KEY NOT NULL,
	`subscription_id` text NOT NULL,
	`invoice_id` text,
	`invoice_line_id` text,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`amount` integer NOT NULL,
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `billing_periods_once` ON `billing_periods` (`subscription_id`,`start_date`);--> statement-breakpoint
CREATE INDEX `billing_periods_by_invoice` ON `billing_periods` (`invoice_id`);--> statement-breakpoint
CREATE TABLE `subscription_terms` (
	`subscription_id` text NOT NULL,
	`from_date` text NOT NULL,
	`package_id` text NOT NULL,
	`price` integer NOT NULL,
	`is_paused` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`subscription_id`, `from_date`),
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`package_id`) REFERENCES `service_packages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `subscriptions` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`client_id` text NOT NULL,
	`status` text DEFAULT 'active' NOT NULL,
	`package_id` text NOT NULL,
	`price` integer NOT NULL,
	`currency` text NOT NULL,
	`interval` text DEFAULT 'monthly' NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text,
	`bill_from` text NOT NULL,
	`work_from` text NOT NULL,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`package_id`) REFERENCES `service_packages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `subscriptions_by_created_at` ON `subscriptions` (`created_at`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_updated_at` ON `subscriptions` (`updated_at`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_search_text` ON `subscriptions` (`search_text`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_status_search_text` ON `subscriptions` (`status`,`search_text`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_package_id` ON `subscriptions` (`package_id`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_start_date` ON `subscriptions` (`start_date`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_client_id_search_text` ON `subscriptions` (`client_id`,`search_text`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_deleted_with` ON `subscriptions` (`deleted_with`) WHERE "subscriptions"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `subscriptions_trash` ON `subscriptions` (`deleted_at`,`id`) WHERE "subscriptions"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `subscriptions_trash_roots` ON `subscriptions` (`deleted_at`,`id`) WHERE "subscriptions"."deleted_with" = "subscriptions"."id";--> statement-breakpoint
CREATE TABLE `work_periods` (
	`id` text PRIMARY KEY NOT NULL,
	`subscription_id` text NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`project_id` text,
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `work_periods_once` ON `work_periods` (`subscription_id`,`start_date`);--> statement-breakpoint
CREATE INDEX `work_periods_by_project` ON `work_periods` (`project_id`);--> statement-breakpoint
CREATE TABLE `time_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_text` text NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	`deleted_with` text,
	`invoice_id` text,
	`invoice_line_id` text,
	`member_id` text NOT NULL,
	`task_id` text,
	`project_id` text,
	`client_id` text,
	`date` text NOT NULL,
	`minutes` integer DEFAULT 0 NOT NULL,
	`started_at` text,
	`ended_at` text,
	`is_billable` integer DEFAULT true NOT NULL,
	`billing_rate` integer,
	`currency` text,
	`cost_rate` integer,
	`cost_currency` text,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `time_entries_by_created_at` ON `time_entries` (`created_at`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_updated_at` ON `time_entries` (`updated_at`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_search_text` ON `time_entries` (`search_text`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_date` ON `time_entries` (`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_member_id_date` ON `time_entries` (`member_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_task_id_date` ON `time_entries` (`task_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_project_id_date` ON `time_entries` (`project_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_client_id_date` ON `time_entries` (`client_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_invoice_id_client_id_date` ON `time_entries` (`invoice_id`,`client_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_client_id_search_text` ON `time_entries` (`client_id`,`search_text`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_deleted_with` ON `time_entries` (`deleted_with`) WHERE "time_entries"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `time_entries_trash` ON `time_entries` (`deleted_at`,`id`) WHERE "time_entries"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `time_entries_trash_roots` ON `time_entries` (`deleted_at`,`id`) WHERE "time_entries"."deleted_with" = "time_entries"."id";--> statement-breakpoint
ALTER TABLE `clients` ADD `company_id` text REFERENCES companies(id);--> statement-breakpoint
ALTER TABLE `clients` ADD `contact_id` text REFERENCES contacts(id);--> statement-breakpoint
ALTER TABLE `clients` ADD `payer_id` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `legal_name` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `billing_address` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `clients` ADD `currency` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `taxes` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `payment_terms_days` integer;--> statement-breakpoint
ALTER TABLE `clients` ADD `tax_id` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `order_number` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `billing_emails` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
CREATE INDEX `clients_by_company_id` ON `clients` (`company_id`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_contact_id` ON `clients` (`contact_id`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `clients_by_payer_id` ON `clients` (`payer_id`,`id`) WHERE "clients"."deleted_at" is null;