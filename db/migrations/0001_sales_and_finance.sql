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
	`reminded_for` text,
	`remind_at` text GENERATED ALWAYS AS (iif(status = 'planned' and reminded_for is not starts_at || ' ' || reminder_minutes, strftime('%Y-%m-%dT%H:%M:%fZ', iif(date is null, starts_at, ends_at), (iif(date is null, 0, -900) - reminder_minutes) || ' minutes'), null)) VIRTUAL,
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
CREATE INDEX `activities_by_client_id_starts_at` ON `activities` (`client_id`,`starts_at`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_by_client_id_search_text` ON `activities` (`client_id`,`search_text`,`id`) WHERE "activities"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `activities_deleted_with` ON `activities` (`deleted_with`) WHERE "activities"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `activities_trash` ON `activities` (`deleted_at`,`id`) WHERE "activities"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `activities_trash_roots` ON `activities` (`deleted_at`,`id`) WHERE "activities"."deleted_with" = "activities"."id";--> statement-breakpoint
CREATE INDEX `activities_to_remind` ON `activities` (`remind_at`) WHERE remind_at is not null and deleted_at is null;--> statement-breakpoint
CREATE TABLE `calendar_feeds` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`created_at` text NOT NULL,
	`last_used_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `calendar_feeds_hash_unique` ON `calendar_feeds` (`hash`);--> statement-breakpoint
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
	`first_won_at` text,
	`phase_rank` integer GENERATED ALWAYS AS (case phase when 'lead' then 0 when 'prospect' then 1 when 'opportunity' then 2 when 'deal' then 3 else 99 end) VIRTUAL,
	`expected_close_key` text GENERATED ALWAYS AS (coalesce(expected_close_date, '9999-12-31')) VIRTUAL,
	`next_step_key` text GENERATED ALWAYS AS (coalesce(next_step_date, '9999-12-31')) VIRTUAL,
	`closed_key` text GENERATED ALWAYS AS (coalesce(closed_date, '9999-12-31')) VIRTUAL,
	`value_key` integer GENERATED ALWAYS AS (coalesce(value, -1)) VIRTUAL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deals_with_other_contacts` ON `deals` (`other_contact_ids`,`id`) WHERE other_contact_ids != '[]';--> statement-breakpoint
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
CREATE INDEX `deals_by_value_key` ON `deals` (`value_key`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_probability` ON `deals` (`probability`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_phase_rank` ON `deals` (`phase_rank`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_company_id` ON `deals` (`company_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_contact_id` ON `deals` (`contact_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_owner_id` ON `deals` (`owner_id`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_by_client_id_search_text` ON `deals` (`client_id`,`search_text`,`id`) WHERE "deals"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `deals_deleted_with` ON `deals` (`deleted_with`) WHERE "deals"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `deals_trash` ON `deals` (`deleted_at`,`id`) WHERE "deals"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `deals_trash_roots` ON `deals` (`deleted_at`,`id`) WHERE "deals"."deleted_with" = "deals"."id";--> statement-breakpoint
CREATE TABLE `import_changes` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`import_id` text NOT NULL,
	`tier` integer NOT NULL,
	`entity` text NOT NULL,
	`record_id` text NOT NULL,
	`previous` text
);
--> statement-breakpoint
CREATE INDEX `import_changes_in_order` ON `import_changes` (`import_id`,`tier`,`sequence`);--> statement-breakpoint
CREATE INDEX `import_changes_by_record` ON `import_changes` (`record_id`);--> statement-breakpoint
CREATE TABLE `import_keys` (
	`entity` text NOT NULL,
	`key` text NOT NULL,
	`record_id` text NOT NULL,
	`digest` text,
	PRIMARY KEY(`entity`, `key`)
);
--> statement-breakpoint
CREATE INDEX `import_keys_by_record` ON `import_keys` (`record_id`);--> statement-breakpoint
CREATE TABLE `imports` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`target` text NOT NULL,
	`file_name` text,
	`project_id` text,
	`is_own_export` integer DEFAULT false NOT NULL,
	`in_background` integer DEFAULT false NOT NULL,
	`status` text NOT NULL,
	`row_count` integer DEFAULT 0 NOT NULL,
	`portion_count` integer DEFAULT 0 NOT NULL,
	`step` integer DEFAULT 0 NOT NULL,
	`change_count` integer DEFAULT 0 NOT NULL,
	`created` integer DEFAULT 0 NOT NULL,
	`updated` integer DEFAULT 0 NOT NULL,
	`skipped` integer DEFAULT 0 NOT NULL,
	`also_created` text DEFAULT '{}' NOT NULL,
	`problems` text DEFAULT '[]' NOT NULL,
	`problem_count` integer DEFAULT 0 NOT NULL,
	`removed` integer DEFAULT 0 NOT NULL,
	`reverted` integer DEFAULT 0 NOT NULL,
	`spared` integer DEFAULT 0 NOT NULL,
	`error` text,
	`free_at` text,
	`created_at` text NOT NULL,
	`finished_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `imports_id_unique` ON `imports` (`id`);--> statement-breakpoint
CREATE INDEX `imports_unfinished` ON `imports` (`free_at`) WHERE "imports"."free_at" is not null;--> statement-breakpoint
CREATE TABLE `invoice_links` (
	`invoice_id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`sealed_token` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invoice_links_token_hash_unique` ON `invoice_links` (`token_hash`);--> statement-breakpoint
CREATE TABLE `invoice_mails` (
	`id` text PRIMARY KEY NOT NULL,
	`invoice_id` text NOT NULL,
	`kind` text NOT NULL,
	`recipients` text NOT NULL,
	`message` text DEFAULT '' NOT NULL,
	`status` text DEFAULT 'queued' NOT NULL,
	`error` text,
	`created_at` text NOT NULL,
	`sent_at` text,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `invoice_mails_by_invoice` ON `invoice_mails` (`invoice_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `billing_settings` (
	`id` integer PRIMARY KEY DEFAULT 1 NOT NULL,
	`legal_name` text,
	`address` text DEFAULT '' NOT NULL,
	`tax_id` text,
	`email` text,
	`logo_id` text,
	`footer` text DEFAULT '' NOT NULL,
	`invoice_number_format` text DEFAULT 'INV-{NNNN}' NOT NULL,
	`next_invoice_number` integer DEFAULT 1 NOT NULL,
	`credit_note_number_format` text DEFAULT 'CN-{NNNN}' NOT NULL,
	`next_credit_note_number` integer DEFAULT 1 NOT NULL,
	`payment_terms_days` integer DEFAULT 30 NOT NULL,
	`tax_rates` text DEFAULT '[]' NOT NULL,
	`payment_methods` text DEFAULT '[]' NOT NULL,
	`sends_reminders` integer DEFAULT false NOT NULL,
	`reminder_days` text DEFAULT '[3,14,30]' NOT NULL
);
--> statement-breakpoint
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
	`counter` integer,
	`client_id` text NOT NULL,
	`credited_invoice_id` text,
	`uncredited` text,
	`currency` text NOT NULL,
	`default_taxes` text DEFAULT '[]' NOT NULL,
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
	`paid_before_import` integer DEFAULT 0 NOT NULL,
	`sent_at` text,
	`chased_on` text,
	`reminded_on` text,
	`reminders_paused` integer DEFAULT false NOT NULL,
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
CREATE INDEX `invoices_by_status_chased_on_due_key` ON `invoices` (`status`,`chased_on`,`due_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_client_id_issue_key` ON `invoices` (`client_id`,`issue_key`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_credited_invoice_id` ON `invoices` (`credited_invoice_id`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_total` ON `invoices` (`total`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `invoices_by_balance` ON `invoices` (`balance`,`id`) WHERE "invoices"."deleted_at" is null;--> statement-breakpoint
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
CREATE TABLE `released_rows` (
	`invoice_id` text NOT NULL,
	`invoice_line_id` text NOT NULL,
	`source` text NOT NULL,
	`row_id` text NOT NULL,
	`row_updated_at` text,
	PRIMARY KEY(`invoice_id`, `invoice_line_id`, `source`, `row_id`),
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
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
CREATE INDEX `contacts_with_other_emails` ON `contacts` (`other_emails`,`id`) WHERE other_emails != '[]';--> statement-breakpoint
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
CREATE TABLE `sign_up_passwords` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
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
CREATE TABLE `deliveries` (
	`id` text PRIMARY KEY NOT NULL,
	`work_period_id` text NOT NULL,
	`kind` text NOT NULL,
	`quantity` integer NOT NULL,
	`source` text DEFAULT 'hand' NOT NULL,
	`user_id` text,
	`created_at` text NOT NULL,
	FOREIGN KEY (`work_period_id`) REFERENCES `work_periods`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deliveries_by_period` ON `deliveries` (`work_period_id`,`kind`);--> statement-breakpoint
CREATE TABLE `retainer_charges` (
	`id` text PRIMARY KEY NOT NULL,
	`subscription_id` text NOT NULL,
	`invoice_id` text,
	`invoice_line_id` text,
	`kind` text NOT NULL,
	`period_start` text NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`amount` integer NOT NULL,
	`deliverable` text,
	`quantity` integer,
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`invoice_id`) REFERENCES `invoices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `retainer_charges_by_period` ON `retainer_charges` (`subscription_id`,`period_start`);--> statement-breakpoint
CREATE INDEX `retainer_charges_by_invoice` ON `retainer_charges` (`invoice_id`);--> statement-breakpoint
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
	`prorate_first_period` integer DEFAULT false NOT NULL,
	`lead_days` integer DEFAULT 14 NOT NULL,
	`carry_over` integer DEFAULT false NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`own_deliverables` text DEFAULT '[]' NOT NULL,
	`team_owners` text DEFAULT '{}' NOT NULL,
	`task_quantities` text DEFAULT '[]' NOT NULL,
	`added_tasks` text DEFAULT '[]' NOT NULL,
	`task_edits` text DEFAULT '[]' NOT NULL,
	`next_invoice_date` text,
	`next_work_date` text,
	`renew_on` text,
	`problem` text,
	`retry_at` text,
	`revision` integer DEFAULT 0 NOT NULL,
	`next_invoice_key` text GENERATED ALWAYS AS (coalesce(next_invoice_date, '9999-12-31')) VIRTUAL,
	`next_work_key` text GENERATED ALWAYS AS (coalesce(next_work_date, '9999-12-31')) VIRTUAL,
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
CREATE INDEX `subscriptions_by_price` ON `subscriptions` (`price`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_next_invoice_key` ON `subscriptions` (`next_invoice_key`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_next_work_key` ON `subscriptions` (`next_work_key`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_by_client_id_search_text` ON `subscriptions` (`client_id`,`search_text`,`id`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `subscriptions_deleted_with` ON `subscriptions` (`deleted_with`) WHERE "subscriptions"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `subscriptions_trash` ON `subscriptions` (`deleted_at`,`id`) WHERE "subscriptions"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `subscriptions_trash_roots` ON `subscriptions` (`deleted_at`,`id`) WHERE "subscriptions"."deleted_with" = "subscriptions"."id";--> statement-breakpoint
CREATE INDEX `subscriptions_to_renew` ON `subscriptions` (`renew_on`) WHERE "subscriptions"."deleted_at" is null;--> statement-breakpoint
CREATE TABLE `work_periods` (
	`id` text PRIMARY KEY NOT NULL,
	`subscription_id` text NOT NULL,
	`start_date` text NOT NULL,
	`end_date` text NOT NULL,
	`project_id` text,
	`package_id` text NOT NULL,
	`made` text DEFAULT '[]' NOT NULL,
	`promised` text DEFAULT '{}' NOT NULL,
	`carries_over` integer DEFAULT false NOT NULL,
	`state` text DEFAULT 'open' NOT NULL,
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`package_id`) REFERENCES `service_packages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `work_periods_once` ON `work_periods` (`subscription_id`,`start_date`);--> statement-breakpoint
CREATE INDEX `work_periods_by_project` ON `work_periods` (`project_id`);--> statement-breakpoint
CREATE INDEX `work_periods_by_state` ON `work_periods` (`state`);--> statement-breakpoint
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
CREATE UNIQUE INDEX `time_entries_one_timer` ON `time_entries` (`member_id`) WHERE started_at is not null and ended_at is null and deleted_at is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_created_at` ON `time_entries` (`created_at`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_updated_at` ON `time_entries` (`updated_at`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_search_text` ON `time_entries` (`search_text`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_date` ON `time_entries` (`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_member_id_date` ON `time_entries` (`member_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_member_id_search_text` ON `time_entries` (`member_id`,`search_text`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_task_id_date` ON `time_entries` (`task_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_project_id_date` ON `time_entries` (`project_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_client_id_date` ON `time_entries` (`client_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_invoice_id_client_id_date` ON `time_entries` (`invoice_id`,`client_id`,`date`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_by_client_id_search_text` ON `time_entries` (`client_id`,`search_text`,`id`) WHERE "time_entries"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX `time_entries_deleted_with` ON `time_entries` (`deleted_with`) WHERE "time_entries"."deleted_with" is not null;--> statement-breakpoint
CREATE INDEX `time_entries_trash` ON `time_entries` (`deleted_at`,`id`) WHERE "time_entries"."deleted_at" is not null;--> statement-breakpoint
CREATE INDEX `time_entries_trash_roots` ON `time_entries` (`deleted_at`,`id`) WHERE "time_entries"."deleted_with" = "time_entries"."id";--> statement-breakpoint
CREATE TABLE `time_rates` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`member_id` text,
	`client_id` text,
	`scope` text NOT NULL,
	`from_date` text NOT NULL,
	`amount` integer,
	`currency` text NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `time_rates_once` ON `time_rates` (`scope`,`from_date`);--> statement-breakpoint
CREATE TABLE `website_readings` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`user_id` text NOT NULL,
	`created_at` text NOT NULL,
	`company_id` text NOT NULL,
	`address` text NOT NULL,
	`final_address` text,
	`outcome` text NOT NULL,
	`reason` text,
	`detail` text,
	`duration_ms` integer NOT NULL,
	`page_bytes` integer,
	`found` text NOT NULL,
	`accepted` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `website_readings_id_unique` ON `website_readings` (`id`);--> statement-breakpoint
CREATE INDEX `website_readings_by_user` ON `website_readings` (`user_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `website_readings_by_company` ON `website_readings` (`company_id`);--> statement-breakpoint
CREATE INDEX `website_readings_by_outcome` ON `website_readings` (`outcome`);--> statement-breakpoint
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
CREATE INDEX `clients_by_payer_id` ON `clients` (`payer_id`,`id`) WHERE "clients"."deleted_at" is null;--> statement-breakpoint
ALTER TABLE `tasks` ADD `plan_key` text;