import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { experimental_readRawConfig } from "wrangler";
import { root } from "./lock.mjs";
import { localDatabaseId, migrate, migrationsFolder } from "./migrate.ts";
import { collectPdfFonts, workerAssets } from "./pdf-fonts.ts";

export interface LocalConfig {
  file: string;
}

/** Derives the local config from the production one, and migrates. Wrangler keeps all state beside that config. */
export async function prepareDataFolder(
  dataDir: string,
  siteUrl: string,
  assets?: string,
  mailboxUrl?: string,
): Promise<LocalConfig> {
  mkdirSync(dataDir, { recursive: true });
  const secrets = join(dataDir, ".dev.vars");
  if (!existsSync(secrets)) writeFileSync(secrets, `SECRET_KEY=${randomBytes(32).toString("hex")}\n`, { mode: 0o600 });

  await collectPdfFonts();
  const { rawConfig: production } = experimental_readRawConfig({ config: join(root, "wrangler.toml") });
  const local = {
    ...production,
    main: join(root, production.main ?? ""),
    ai: undefined,
    vars: {
      SITE_URL: siteUrl,
      MAIL_FROM: "revel@revel.localhost",
      LOCAL_MAIL_URL: mailboxUrl,
      OUTBOUND_ALLOW: process.env.OUTBOUND_ALLOW,
      CLAIM_TOKEN: process.env.CLAIM_TOKEN,
    },
    d1_databases: [
      { binding: "DB", database_name: "revel", database_id: localDatabaseId, migrations_dir: migrationsFolder },
    ],
    assets: assets
      ? {
          ...production.assets,
          directory: assets,
          not_found_handling: "single-page-application",
          run_worker_first: ["/api/*", "/auth/v1/*"],
        }
      : { ...production.assets, directory: workerAssets },
  };
  const file = join(dataDir, "wrangler.json");
  writeFileSync(file, JSON.stringify(local, null, 2));
  await migrate(file);
  return { file };
}
